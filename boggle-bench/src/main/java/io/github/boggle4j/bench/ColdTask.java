package io.github.boggle4j.bench;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.dice.DiceSet;
import io.github.boggle4j.words.DfsSolver;
import io.github.boggle4j.words.English;
import io.github.boggle4j.words.HashSetDictionary;
import io.github.boggle4j.words.Solver;
import io.github.boggle4j.words.TrieDictionary;
import io.github.boggle4j.words.WordList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What {@link ColdStarts} runs in each new JVM. It prints one number: nanoseconds or bytes. */
final class ColdTask {
  private ColdTask() {}

  public static void main(String[] args) throws IOException {
    System.out.println(
        switch (args[0]) {
          case "empty" -> 0;
          case "english" -> firstSolve(Solver.of(English.dictionary()), args[1], "4x4");
          case "tuned" -> firstSolve(Solver.of(English.dictionary()), args[1], args[2]);
          case "dfs-trie" -> firstSolve(DfsSolver.of(English.dictionary(), 8), args[1], args[2]);
          case "dfs-hashset" ->
              firstSolve(
                  DfsSolver.of(HashSetDictionary.of(English.dictionary().toWordList()), 8),
                  args[1],
                  args[2]);
          case "heap" -> heap();
          case "build" -> build(Path.of(args[1]));
          default -> throw new IllegalArgumentException("unknown task " + args[0]);
        });
  }

  private static long firstSolve(Solver solver, String seed, String size) {
    Board board =
        (size.equals("4x4") ? DiceSet.ENGLISH_1987 : DiceSet.BIG_1979).roll(Long.parseLong(seed));
    long start = System.nanoTime();
    List<String> words = solver.solve(board).words();
    return checked(System.nanoTime() - start, !words.isEmpty());
  }

  private static long heap() {
    long before = usedHeap();
    boolean loaded = English.dictionary().contains("boggle");
    return checked(usedHeap() - before, loaded);
  }

  private static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private static long build(Path file) throws IOException {
    long start = System.nanoTime();
    WordList list = WordList.read(file);
    TrieDictionary trie = TrieDictionary.of(list);
    return checked(System.nanoTime() - start, trie.contains(list.words().get(0)));
  }

  private static long checked(long figure, boolean worked) {
    if (!worked) {
      throw new IllegalStateException("the task gave a wrong result");
    }
    return figure;
  }
}
