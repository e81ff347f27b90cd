package io.github.boggle4j.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.text.Folding;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathValidatorTest {
  private final PathValidator validator = PathValidator.of(Board.parse("Th E Qu / T H É / # In G"));

  @Test
  void saysWhyAPathIsIllegal() {
    assertThat(validator.check(Fixtures.cells(0, 0, 1, 1, 2, 2))).isEmpty();
    assertThat(validator.check(Fixtures.cells(0, 2, 0, 3)))
        .contains(new PathFault(PathFault.Kind.OFF_BOARD, 1, new Cell(0, 3)));
    assertThat(validator.check(Fixtures.cells(2, 0)))
        .contains(new PathFault(PathFault.Kind.BLOCKED, 0, new Cell(2, 0)));
    assertThat(validator.check(Fixtures.cells(0, 0, 0, 2)))
        .contains(new PathFault(PathFault.Kind.NOT_ADJACENT, 1, new Cell(0, 2)));
    assertThat(validator.check(Fixtures.cells(0, 0, 0, 1, 0, 0)))
        .contains(new PathFault(PathFault.Kind.REUSED, 2, new Cell(0, 0)));
  }

  @Test
  void findsEveryPathOfAWord() {
    assertThat(validator.findPaths("THE", 10))
        .extracting(TilePath::cells)
        .containsExactlyInAnyOrder(Fixtures.cells(0, 0, 0, 1), Fixtures.cells(1, 0, 1, 1, 0, 1));
    assertThat(validator.findPaths("the", 1)).hasSize(1);
    assertThat(Stream.of("", "hi", "eq", "ee", "teg", "t#").map(validator::findPath))
        .allMatch(Optional::isEmpty);
    assertThatIllegalArgumentException().isThrownBy(() -> validator.findPaths("the", 0));
  }

  @Test
  void aPrefixMayEndInsideATile() {
    assertThat(validator.findPrefixPaths("eq", 10))
        .extracting(TilePath::word)
        .containsExactly("equ");
    assertThat(validator.findPrefixPaths("t", 10))
        .extracting(TilePath::word)
        .containsExactlyInAnyOrder("th", "t");
  }

  @Test
  void foldsTilesAndText() {
    PathValidator folded =
        PathValidator.of(Board.parse("é t é"), Folding.standard().withoutAccents());
    assertThat(folded.findPaths("ETÈ", 10)).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 6, 11, 300})
  void oneRepeatedLetterStaysWithinTheWorkLimit(int side) {
    PathValidator same = PathValidator.of(Fixtures.filled(side, "a"));
    int longest = Math.min(side * side, 128);
    assertThat(same.findPath("a".repeat(longest)).orElseThrow().cells()).hasSize(longest);
    assertThat(same.findPaths("a".repeat(longest), 50)).hasSize(50).doesNotHaveDuplicates();
    assertThat(same.findPath("a".repeat(longest - 1) + "b")).isEmpty();
    assertThat(same.findPath("a".repeat(side * side + 1))).isEmpty();
  }

  @Test
  void wallsAndDistantLettersStayWithinTheWorkLimit() {
    assertThat(PathValidator.of(Board.parse("aaaaa#aaaaa/".repeat(5))).findPath("a".repeat(26)))
        .isEmpty();
    PathValidator corners =
        PathValidator.of(Board.parse("baaaaa/" + "aaaaaa/".repeat(4) + "aaaaac"));
    assertThat(corners.findPath("a".repeat(30) + "bc")).isEmpty();
    assertThat(corners.findPath("a".repeat(34) + "c")).isPresent();
    assertThat(corners.findPath("b" + "a".repeat(34) + "c")).isPresent();
  }

  @Test
  void refusesATextLongerThanAnyWord() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PathValidator.of(Fixtures.filled(12, "a")).findPath("a".repeat(129)))
        .withMessageContaining("not 129");
  }

  @Test
  void aPathThroughEveryOpenCellLeavesNoPocketBehind() {
    Board pitted = Board.parse("aaaaaaa/aaaa#aa/aaaaaaa/aaaa##a/a#aa#aa/aaaaa##/aaaaaaa");
    assertThat(PathValidator.of(pitted).findPath("a".repeat(42))).isPresent();
  }

  @Test
  void aMazeWithFourDeadEndsStopsAtTheWorkLimit() {
    PathValidator maze = PathValidator.of(Board.parse("a#aa#a/#aaaa#/aaaaaa/aaaaaa/#aaaa#/a#aa#a"));
    assertThatExceptionOfType(WorkLimitException.class)
        .isThrownBy(() -> maze.findPath("a".repeat(28)));
  }
}
