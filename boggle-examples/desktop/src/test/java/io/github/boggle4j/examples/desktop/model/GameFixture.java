package io.github.boggle4j.examples.desktop.model;

import io.github.boggle4j.board.TilePath;
import io.github.boggle4j.examples.common.deal.Deal;
import io.github.boggle4j.examples.desktop.storage.Saves;
import io.github.boggle4j.game.Verdict;
import io.github.boggle4j.sound.ToneEvent;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Opens games on one data folder, as a window would, and notes what they tell. */
abstract class GameFixture implements Game.Listener {
  @TempDir Path folder;

  final List<String> notices = new CopyOnWriteArrayList<>();
  final List<Verdict> verdicts = new ArrayList<>();
  final List<ToneEvent> tones = new ArrayList<>();
  private final List<Saves> open = new ArrayList<>();
  private final AtomicLong nanos = new AtomicLong();
  boolean agrees = true;
  int questions;
  TilePath lit;
  Game game;

  @AfterEach
  void closeAll() {
    open.forEach(Saves::close);
    open.clear();
  }

  /** Opens one more window. */
  void open(Setup setup) {
    Saves saves = new Saves(folder, notices::add);
    open.add(saves);
    game = new Game(setup, saves, nanos::get, tones::add, this);
  }

  /** Opens one more window, and starts its clock. */
  void play(Deal opening) {
    open(Fixtures.setup(opening, folder));
    game.setPaused(false);
  }

  void reopen() {
    closeAll();
    open(Fixtures.setup(null, folder));
  }

  void guess(String... words) {
    game.setPaused(false);
    for (String word : words) {
      game.select(selection -> selection.type(word));
      game.submit();
    }
  }

  void findWords(int count) {
    game.round().result().missed().stream().limit(count).forEach(word -> guess(word.word()));
  }

  void pass(int seconds) {
    nanos.addAndGet(TimeUnit.SECONDS.toNanos(seconds));
    game.poll();
  }

  /** Puts a stored sample into the data folder, and leaves a copy for StoredSamplesTest. */
  Path store(String sample, String name) throws IOException {
    try (InputStream in = GameFixture.class.getResourceAsStream("/stored/" + sample)) {
      byte[] bytes = in.readAllBytes();
      Files.write(Files.createDirectories(Path.of("target/samples-read")).resolve(sample), bytes);
      return Files.write(folder.resolve(name), bytes);
    }
  }

  @Override
  public void phaseChanged() {}

  @Override
  public void selectionChanged() {}

  @Override
  public void judged(Verdict verdict, TilePath path) {
    verdicts.add(verdict);
    lit = path;
  }

  @Override
  public void notice(String text) {
    notices.add(text);
  }

  @Override
  public boolean mayAbandonRound() {
    questions++;
    return agrees;
  }
}
