package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.common.deal.Dealer;
import io.github.boggle4j.examples.common.deal.HouseRules;
import io.github.boggle4j.game.Challenge;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;

/** A known board on a known day. */
public final class Fixtures {
  public static final Board BOARD = Board.parse("pers/latg/sine/ters");
  static final LocalDate TODAY = LocalDate.of(2027, 1, 31);

  private Fixtures() {}

  public static Dealer dealer() {
    return new Dealer(Language.english(), HouseRules.NONE, () -> TODAY);
  }

  public static Deal deal() {
    return deal(GameMode.CLASSIC, BOARD);
  }

  public static Deal deal(GameMode mode, Board board) {
    return new Deal(Challenge.of(mode, board, Language.english()), null, "", "");
  }

  public static Setup setup(Deal opening, Path folder) {
    AvailableGames games = new AvailableGames(dealer(), GameMode.standardModes(), Language.ids());
    return new Setup(games, kept -> kept, opening, saved -> true, null, folder, false);
  }

  /** Reads "00 11" as the cells (0, 0) and (1, 1). */
  public static List<Cell> cells(String pairs) {
    return Arrays.stream(pairs.split(" ", -1))
        .map(pair -> new Cell(pair.charAt(0) - '0', pair.charAt(1) - '0'))
        .toList();
  }
}
