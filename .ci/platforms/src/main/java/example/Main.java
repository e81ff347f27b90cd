package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.language.Language;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Prints the transcripts of some languages on a JVM. */
public final class Main {
  private Main() {}

  public static void main(String[] ids) throws IOException {
    for (String id : ids) {
      ByteArrayOutputStream pack = new ByteArrayOutputStream();
      Language.byId(id).write(pack);
      System.out.writeBytes(Transcript.of(pack.toByteArray()).getBytes(UTF_8));
    }
    System.out.flush();
  }
}
