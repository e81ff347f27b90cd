package io.github.boggle4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;

/** What a command gave. */
record Run(int status, String out, String err) {
  static Run run(String... args) {
    return pipe("", args);
  }

  static Run pipe(String input, String... args) {
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Main.run(new Console(in, out, new PrintWriter(err, true), false), args);
    return new Run(status, out.toString(), err.toString().replace(System.lineSeparator(), "\n"));
  }
}
