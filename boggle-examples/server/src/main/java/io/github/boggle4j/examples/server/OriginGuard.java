package io.github.boggle4j.examples.server;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import java.util.regex.Pattern;

/** Keeps the pages of other sites from using the server through a player's browser. */
final class OriginGuard {
  /**
   * Names that no outside DNS server answers for. Any other may have been pointed at this machine
   * by its owner, whose pages would then have a matching origin (DNS rebinding).
   */
  private static final Pattern LOCAL_HOST =
      Pattern.compile(
          "(localhost|[a-z0-9-]{1,63}\\.local|\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]{2,45}\\])"
              + "(:\\d{1,5})?",
          Pattern.CASE_INSENSITIVE);

  private OriginGuard() {}

  static void checkHost(Context request) {
    String host = request.header("Host");
    if (host == null || !LOCAL_HOST.matcher(host).matches()) {
      throw new ForbiddenResponse("Use this server's IP address, localhost or its .local name.");
    }
  }

  /**
   * Refuses a WebSocket from another origin. A missing origin is allowed, since browsers always
   * send one.
   */
  static void checkSocket(Context request) {
    checkHost(request);
    String origin = request.header("Origin");
    if (origin != null && !origin.equalsIgnoreCase("http://" + request.header("Host"))) {
      throw new ForbiddenResponse("WebSockets from another origin are refused.");
    }
  }
}
