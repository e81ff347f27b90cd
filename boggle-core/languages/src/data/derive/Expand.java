import io.github.boggle4j.examples.cli.hunspell.SpellingDictionary;
import io.github.boggle4j.text.Folding;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes forms.tsv beside a Hunspell dictionary: each lower-case form, its stem and its flags. */
final class Expand {
  private Expand() {}

  public static void main(String[] folder) throws IOException {
    try (PrintWriter out =
        new PrintWriter(Files.newBufferedWriter(Path.of(folder[0], "forms.tsv")))) {
      new SpellingDictionary(Path.of(folder[0], "index.dic"), null)
          .expand(
              Folding.standard(),
              false,
              (word, entry, share) ->
                  out.println(word + "\t" + entry.getStem() + "\t" + entry.getFlags()));
    }
  }
}
