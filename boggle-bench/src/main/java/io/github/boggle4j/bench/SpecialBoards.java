package io.github.boggle4j.bench;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A workload's boards with special tiles, and the plain boards that one blank stands for. */
@State(Scope.Thread)
public class SpecialBoards {
  /** The test board of Daves.WordamentSolver. */
  static final Board WORDAMENT =
      Board.parse(
          "[-Ing] [I/S] E [R/P] / [Rea-] [D/E] [Y/U] [Fe-] / La [E/S] [M/O] [-Ed] / [R/T] [A/T] H [O/B]");

  private static final int BOARDS = 200;
  private static final int MOST_BLANKS = 3;

  /** By board: itself with no blank, one, two and three. */
  private final List<List<Board>> blanked = new ArrayList<>();

  /** By board: itself with each of a to z in place of the first blank. */
  private final List<List<Board>> filled = new ArrayList<>();

  private int next;

  /** Lays the blanks. */
  @Setup
  public void lay(Workload workload) {
    Random random = new Random(1);
    for (Board board : workload.all().stream().limit(BOARDS).toList()) {
      List<Cell> cells = new ArrayList<>(board.cells());
      Collections.shuffle(cells, random);
      List<Board> steps = new ArrayList<>(List.of(board));
      for (int i = 0; i < MOST_BLANKS; i++) {
        steps.add(steps.get(i).withTile(cells.get(i % cells.size()), Tile.BLANK));
      }
      blanked.add(steps);
      filled.add(
          IntStream.rangeClosed('a', 'z')
              .mapToObj(letter -> board.withTile(cells.get(0), Tile.of(Character.toString(letter))))
              .toList());
    }
  }

  Board nextWith(int blanks) {
    return blanked.get(advance()).get(blanks);
  }

  List<Board> nextFilled() {
    return filled.get(advance());
  }

  private int advance() {
    next = (next + 1) % blanked.size();
    return next;
  }
}
