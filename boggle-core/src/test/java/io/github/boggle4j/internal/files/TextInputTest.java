package io.github.boggle4j.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class TextInputTest {
  private static final int MEGABYTE = 1 << 20;

  private static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  @Test
  void readsUpToItsLimitAndNoFurther() throws IOException {
    String text = "a".repeat(MEGABYTE);
    assertThat(TextInput.of(stream(text), UTF_8, "list", MEGABYTE).readAll()).isEqualTo(text);
    assertThatIOException()
        .isThrownBy(() -> TextInput.of(stream(text + "a"), UTF_8, "list", MEGABYTE).readAll())
        .withMessage("list: over the limit of 1 MB unpacked");
  }

  @Test
  void aFailingStreamKeepsItsOwnCause() {
    InputStream failing =
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw new IOException("disk gone");
          }

          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            return read();
          }
        };
    assertThatIOException()
        .isThrownBy(() -> TextInput.of(failing, UTF_8, "list", MEGABYTE).readAll())
        .withMessage("list: disk gone");
  }

  @Test
  void everyLineEndIsOneAndALongLineGoesOn() throws IOException {
    TextInput input = TextInput.of(stream("first\r\nadze\rzebra\n\ncat"), UTF_8, "list", MEGABYTE);
    assertThat(input.peek(7)).isEqualTo("first\na");
    assertThat(input.readLine(100)).isEqualTo("first");
    assertThat(input.readLine(3)).isEqualTo("adz");
    assertThat(input.readLine(3)).isEqualTo("e");
    assertThat(input.readLine(100)).isEqualTo("zebra");
    assertThat(input.line()).isEqualTo(4);
    assertThat(input.readLine(100)).isEmpty();
    assertThat(input.readLine(100)).isEqualTo("cat");
    assertThat(input.readLine(100)).isNull();
  }

  @Test
  void aLineHasTheSameLimit() throws IOException {
    TextInput input = TextInput.of(stream("a".repeat(MEGABYTE + 1)), UTF_8, "list", MEGABYTE);
    assertThatIOException()
        .isThrownBy(() -> input.readLine(Integer.MAX_VALUE))
        .withMessage("list: over the limit of 1 MB unpacked");
  }

  @Test
  void aPeekTakesNothingEvenFromTwoCharacterLineEnds() throws IOException {
    TextInput input = TextInput.of(stream("\r\n".repeat(20_000)), UTF_8, "list", MEGABYTE);
    assertThat(input.peek(16_000)).isEqualTo("\n".repeat(16_000));
    assertThat(input.line()).isEqualTo(1);
    assertThat(input.readAll()).isEqualTo("\n".repeat(20_000));
  }
}
