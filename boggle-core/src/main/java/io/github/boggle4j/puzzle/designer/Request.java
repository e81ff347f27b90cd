package io.github.boggle4j.puzzle.designer;

import io.github.boggle4j.board.Cell;
import io.github.boggle4j.game.GameMode;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.puzzle.BoardDesigner;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** What a {@link BoardDesigner} is asked for. It is changed only while a designer is being made. */
public final class Request {
  /** A range that includes both ends. */
  public record Range(int min, int max) {}

  public final GameMode mode;
  public final Language language;

  /** The given words, folded, with their spellings. */
  public Map<String, String> words = Collections.emptyMap();

  public int rows;
  public int columns;
  public Set<Cell> blocked = Collections.emptySet();
  public @Nullable Range wordCount;
  public boolean noDeadTile;
  public boolean exactCover;
  public boolean allowsHidden;

  /** 0 for the default. */
  public int attempts;

  public DoubleConsumer progress = used -> {};

  public Request(GameMode mode, Language language) {
    this.mode = mode;
    this.language = language;
    this.rows = mode.dice().rows();
    this.columns = mode.dice().columns();
  }

  public Request copy() {
    Request copy = new Request(mode, language);
    copy.words = words;
    copy.rows = rows;
    copy.columns = columns;
    copy.blocked = blocked;
    copy.wordCount = wordCount;
    copy.noDeadTile = noDeadTile;
    copy.exactCover = exactCover;
    copy.allowsHidden = allowsHidden;
    copy.attempts = attempts;
    copy.progress = progress;
    return copy;
  }
}
