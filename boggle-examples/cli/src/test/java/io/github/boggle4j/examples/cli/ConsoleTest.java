package io.github.boggle4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a console on Java 17 | Windows 11 | sun.stdout.encoding | cp850  | IBM850
      a pipe on Java 17    | Windows 11 | file.encoding       | Cp1252 | UTF-8
      a console on Java 21 | Windows 11 | stdout.encoding     | cp866  | IBM866
      a pipe on Java 21    | Windows 11 | stdout.encoding     | Cp1252 | UTF-8
      an unknown code page | Windows 11 | stdout.encoding     | cp1    | UTF-8
      a Unix terminal      | Linux      | sun.stdout.encoding | ASCII  | UTF-8
      """)
  void onlyAWindowsConsoleHasItsOwnEncoding(
      String where, String system, String property, String value, String encoding) {
    Properties jvm = new Properties();
    jvm.setProperty("os.name", system);
    jvm.setProperty("native.encoding", "Cp1252");
    jvm.setProperty(property, value);
    assertThat(Console.encoding("stdout", jvm)).as(where).isEqualTo(Charset.forName(encoding));
    assertThat(Console.encoding("stderr", jvm)).isEqualTo(UTF_8);
  }
}
