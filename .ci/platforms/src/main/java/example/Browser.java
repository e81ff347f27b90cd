package example;

import java.io.IOException;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;

/** Gives a page the transcript of a pack that it has fetched. */
public final class Browser {
  private Browser() {}

  @JSExport
  public static String transcript(Int8Array pack) throws IOException {
    return Transcript.of(pack.copyToJavaArray());
  }
}
