package io.github.boggle4j.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.boggle4j.Fixtures;
import io.github.boggle4j.board.Board;
import io.github.boggle4j.internal.trie.WordGraph;
import io.github.boggle4j.language.Language;
import io.github.boggle4j.words.DfsSolver;
import io.github.boggle4j.words.Solver;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Packs whose checksums hold, and whose content no release wrote. */
class ForgedPackTest {
  private static final int HEADER_BYTES = 24;

  /** Takes the labels and links of a graph over the letters a and b. */
  private static byte[] pack(IntStream labels, IntStream links) throws IOException {
    List<byte[]> parts = new ArrayList<>();
    Stream.of("xx", "Folding[case]", "q", "a 1", "", "", "", "ab")
        .forEach(text -> parts.add(text.getBytes(UTF_8)));
    Collections.addAll(
        parts,
        varints(labels),
        varints(links),
        new byte[0],
        new byte[0],
        varints(IntStream.of(0, WordGraph.MAX_WORDS)));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    PackFrame.write(parts, out);
    return out.toByteArray();
  }

  private static byte[] varints(IntStream numbers) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    numbers.forEach(number -> Varints.write(number, out));
    return out.toByteArray();
  }

  /** Every word of so many letters a and b: each list has two edges to the one before. */
  private static byte[] doubling(int letters) throws IOException {
    return pack(
        IntStream.range(0, 2 * letters)
            .map(
                edge -> edge < letters - 1 ? 0 : edge == letters - 1 ? 1 : edge == letters ? 7 : 6),
        IntStream.range(0, 2 * letters)
            .map(edge -> edge < letters - 1 ? 0 : Math.max(1, edge - letters + 1)));
  }

  private static String attempt(byte[] pack) {
    try {
      return Language.read(new ByteArrayInputStream(pack), "p").dictionary().toString();
    } catch (IOException e) {
      return e.getMessage();
    }
  }

  public static void main(String[] args) throws IOException {
    for (byte[] pack :
        List.of(
            doubling(23),
            doubling(100),
            pack(IntStream.of(3), IntStream.of(2)),
            pack(IntStream.of(3), IntStream.of(99_999)),
            pack(
                IntStream.generate(() -> 3).limit(1_000_000),
                IntStream.generate(() -> 0).limit(1_000_000)),
            pack(IntStream.of(5, 3), IntStream.of(1, 1)),
            pack(IntStream.of(2), IntStream.of(1)),
            pack(IntStream.of(11), IntStream.of(1)))) {
      System.out.println(attempt(pack).replace("p: the pack is corrupt: ", ""));
    }
  }

  @Test
  void anImpossibleGraphIsRefusedInASmallHeap() throws Exception {
    Process process = Fixtures.jvm("64m", ForgedPackTest.class).start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
        .containsExactly(
            "TrieDictionary[8,388,608 words]",
            "over the limit of 10,000,000 words",
            "a link leads to no earlier part of its words",
            "a link leads to no earlier part of its words",
            "a word has over 128 letters",
            "its words are out of order, or one has no end",
            "its words are out of order, or one has no end",
            "its parts do not fit together");
    assertThat(process.waitFor()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"language-1.pack", "language-2.pack"})
  void aMutatedPackIsRefusedOrWorks(String sample) throws IOException {
    byte[] original = Files.readAllBytes(Fixtures.sample(sample));
    Random random = new Random(1);
    int rounds = Integer.getInteger("boggle.fuzz", 4000);
    int opened = 0;
    for (int round = 0; round < rounds; round++) {
      byte[] pack = original.clone();
      int end = pack.length - Integer.BYTES;
      for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
        pack[random.nextInt(HEADER_BYTES, end)] +=
            (byte) (random.nextBoolean() ? random.nextInt(-2, 3) : random.nextInt());
      }
      CRC32 checksum = new CRC32();
      checksum.update(pack, HEADER_BYTES, end - HEADER_BYTES);
      ByteBuffer.wrap(pack).order(ByteOrder.LITTLE_ENDIAN).putInt(end, (int) checksum.getValue());
      if (!attempt(pack).startsWith("p: the pack is corrupt: ")) {
        assertWorks(Language.read(new ByteArrayInputStream(pack), "p"));
        opened++;
      }
    }
    assertThat(opened).isBetween(rounds / 20, rounds - rounds / 20);
  }

  private static void assertWorks(Language language) throws IOException {
    List<String> words = language.dictionary().toWordList().words();
    assertThat(words)
        .allMatch(language.dictionary()::contains)
        .allMatch(word -> language.spelling(word) != null);
    for (Board board :
        List.of(
            language.dice(3, 3).roll(1),
            language.dice(4, 4).roll(1),
            Board.parse("chat/eéts/κυμα"))) {
      assertThat(Solver.of(language.dictionary()).solve(board).words())
          .isEqualTo(DfsSolver.of(language.dictionary(), 99).solve(board).words());
    }
    ByteArrayOutputStream again = new ByteArrayOutputStream();
    language.write(again);
    assertThat(attempt(again.toByteArray())).isEqualTo(language.dictionary().toString());
  }
}
