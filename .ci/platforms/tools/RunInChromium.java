import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Serves a folder on loopback, opens a page of it in Chromium, and prints what the page posts. */
final class RunInChromium {
  private static final Map<String, String> TYPES =
      Map.of("html", "text/html", "js", "text/javascript", "wasm", "application/wasm");

  private RunInChromium() {}

  /** Takes the folder, the page's address within it, and Chromium's command. */
  public static void main(String[] args) throws Exception {
    CompletableFuture<byte[]> posted = new CompletableFuture<>();
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext("/", request -> serve(Path.of(args[0]), request));
    server.createContext(
        "/result", request -> posted.complete(request.getRequestBody().readAllBytes()));
    server.start();
    List<String> command = new ArrayList<>(List.of(args).subList(2, args.length));
    command.add("http://127.0.0.1:" + server.getAddress().getPort() + "/" + args[1]);
    Process chromium =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      System.out.writeBytes(posted.get(10, TimeUnit.MINUTES));
      System.out.flush();
    } finally {
      chromium.destroy();
      chromium.waitFor();
      server.stop(0);
    }
  }

  private static void serve(Path folder, HttpExchange request) throws IOException {
    String name = request.getRequestURI().getPath().replace("/", "");
    try (request) {
      byte[] content = Files.readAllBytes(folder.resolve(name));
      String type =
          TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
      request.getResponseHeaders().add("Content-Type", type);
      request.sendResponseHeaders(200, content.length);
      request.getResponseBody().write(content);
    }
  }
}
