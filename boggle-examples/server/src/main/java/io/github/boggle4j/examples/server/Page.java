package io.github.boggle4j.examples.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.boggle4j.examples.common.messages.Fields;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the page's files from the jar. */
final class Page {
  private static final String PAGES = "/io/github/boggle4j/examples/web/";
  private static final Pattern FILE = Pattern.compile("[a-z]+\\.([a-z]+)");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  /** What the home screen needs to know of the server, as attributes of the page's body. */
  private final String body;

  Page(HostSettings settings) {
    body =
        "<body data-variant=\"%s\" data-difficulty=\"%s\">"
            .formatted(
                URLEncoder.encode(settings.variant(), UTF_8),
                Fields.spelling(settings.dealer().usualLevel()));
  }

  /** Serves a file from one of the web module's folders, "rooms" or "shared". */
  void serve(Context request, String folder, String file) throws IOException {
    Matcher name = FILE.matcher(file);
    String type = name.matches() ? TYPES.get(name.group(1)) : null;
    if (type == null) {
      throw new NotFoundResponse();
    }
    try (InputStream in = Page.class.getResourceAsStream(PAGES + folder + "/" + file)) {
      if (in == null) {
        throw new NotFoundResponse();
      }
      String text = new String(in.readAllBytes(), UTF_8);
      request
          .contentType(type + "; charset=utf-8")
          .header("Content-Security-Policy", policy(request))
          .header("X-Content-Type-Options", "nosniff")
          .header("Referrer-Policy", "no-referrer")
          .header("Cache-Control", "no-cache")
          .result(type.equals("text/html") ? text.replace("<body>", body) : text);
    }
  }

  /**
   * Returns the Content-Security-Policy. It lists the WebSocket's address because older Safaris do
   * not count that as 'self'.
   */
  private static String policy(Context request) {
    return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        + "connect-src 'self' ws://"
        + request.header("Host");
  }
}
