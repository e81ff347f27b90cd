package io.github.boggle4j.bench;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkloadTest {
  @Test
  void setUpRefusesASolverThatMissesWords() throws IOException {
    Workload workload = new Workload();
    workload.load();
    WordList list = WordList.of(List.of("tea", "toe", "net"));

    workload.check(Solver.of(TrieDictionary.of(list)), list, 8, 100);
    Solver lacking = Solver.of(TrieDictionary.of(list.minus(List.of("toe"))));
    assertThatIllegalStateException().isThrownBy(() -> workload.check(lacking, list, 8, 100));
  }
}
