package io.github.boggle4j.examples.desktop.sound;

import io.github.boggle4j.examples.desktop.Background;
import io.github.boggle4j.sound.ToneEvent;
import io.github.boggle4j.sound.ToneListener;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays a round's tones on a thread of its own. */
public final class Speaker implements ToneListener {
  private static final AudioFormat FORMAT =
      new AudioFormat(ToneEvent.SAMPLE_RATE, 16, 1, /* signed= */ true, /* bigEndian= */ false);

  private final Executor thread;
  private final Consumer<byte[]> device;

  public Speaker(Executor thread, Consumer<byte[]> device) {
    this.thread = thread;
    this.device = device;
  }

  /**
   * Returns a speaker for the system's audio device. It queues only the newest tone, so sound never
   * lags behind a fast player.
   */
  public static Speaker system() {
    return new Speaker(Background.thread("sound", 1), Speaker::playOnDevice);
  }

  @Override
  public void onTone(ToneEvent event) {
    thread.execute(() -> device.accept(event.samples().array()));
  }

  private static void playOnDevice(byte[] samples) {
    try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
      line.open(FORMAT);
      line.start();
      line.write(samples, 0, samples.length);
      line.drain();
    } catch (LineUnavailableException | IllegalArgumentException | LinkageError noDevice) {
      // Play on in silence. The next tone tries again, in case headphones were plugged in.
    }
  }
}
