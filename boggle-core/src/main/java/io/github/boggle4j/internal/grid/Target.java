package io.github.boggle4j.internal.grid;

import io.github.boggle4j.board.Board;
import io.github.boggle4j.board.Cell;
import io.github.boggle4j.board.Tile;
import io.github.boggle4j.internal.letters.Letters;
import io.github.boggle4j.text.Folding;
import java.util.ArrayList;
import java.util.List;

/**
 * A folded text that tiles are to spell.
 *
 * @param isWhole false for the start of a word, which may end inside a tile or on a prefix
 */
public record Target(String text, boolean isWhole) {
  /** What {@link #after} returns for a face that does not fit. */
  static final int NO_MATCH = -1;

  public static Target word(String text) {
    return new Target(text, true);
  }

  /** Returns where the text goes on, if one of a face's choices is read at an offset. */
  int after(Face face, int choice, int offset) {
    int end = NO_MATCH;
    if (face.isBlank()) {
      end = Letters.isBase(text.codePointAt(offset)) ? Letters.end(text, offset) : NO_MATCH;
    } else if (text.startsWith(face.alternatives().get(choice), offset)) {
      end = offset + face.alternatives().get(choice).length();
    } else if (!isWhole && face.alternatives().get(choice).startsWith(text.substring(offset))) {
      end = text.length();
    }
    boolean fits =
        end == text.length()
            ? !isWhole || face.kind() != Tile.Kind.PREFIX
            : face.kind() != Tile.Kind.SUFFIX;
    return fits && face.fitsAt(offset) ? end : NO_MATCH;
  }

  /** Returns each way in which a path spells the text, as the letters of its tiles. */
  public List<List<String>> readings(Board board, Folding folding, List<Cell> cells) {
    List<List<String>> found = new ArrayList<>();
    Face[] faces = new Face[cells.size()];
    for (int i = 0; i < faces.length; i++) {
      faces[i] = Face.of(board.tile(cells.get(i)), folding);
    }
    read(
        faces, new String[faces.length], 0, 0, found, new WorkMeter(WorkMeter.DEFAULT_LIMIT / 100));
    return found;
  }

  private void read(
      Face[] faces,
      String[] read,
      int tile,
      int offset,
      List<List<String>> found,
      WorkMeter meter) {
    meter.step();
    if (tile == faces.length || offset == text.length()) {
      if (tile == faces.length && offset == text.length()) {
        found.add(List.of(read));
      }
      return;
    }
    Face face = faces[tile];
    for (int choice = 0; choice < face.choices(); choice++) {
      int end = after(face, choice, offset);
      if (end != NO_MATCH) {
        read[tile] = face.isBlank() ? text.substring(offset, end) : face.alternatives().get(choice);
        read(faces, read, tile + 1, end, found, meter);
      }
    }
  }
}
