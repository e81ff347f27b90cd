package io.github.boggle4j;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Stands in for the Central Portal in the release check. It prints its loopback port, and saves
 * each uploaded bundle to the file named as its argument.
 */
final class MockPortal {
  private static final String VALIDATED =
      """
      {"deploymentId": "1", "deploymentName": "check", "deploymentState": "VALIDATED",
       "purls": [], "errors": {}}
      """;

  private MockPortal() {}

  public static void main(String[] args) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/api/v1/publisher/upload",
        exchange -> {
          Files.write(Path.of(args[0]), onlyPart(exchange.getRequestBody().readAllBytes()));
          answer(exchange, 201, "1");
        });
    server.createContext("/api/v1/publisher/status", exchange -> answer(exchange, 200, VALIDATED));
    server.start();
    System.out.println(server.getAddress().getPort());
  }

  private static byte[] onlyPart(byte[] multipart) {
    String text = new String(multipart, ISO_8859_1);
    String boundary = "\r\n" + text.substring(0, text.indexOf("\r\n"));
    return text.substring(text.indexOf("\r\n\r\n") + 4, text.lastIndexOf(boundary))
        .getBytes(ISO_8859_1);
  }

  private static void answer(HttpExchange exchange, int status, String body) throws IOException {
    try (exchange) {
      byte[] bytes = body.getBytes(UTF_8);
      exchange.sendResponseHeaders(status, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }
}
