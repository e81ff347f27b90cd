package io.github.boggle4j.examples.server;

import io.github.boggle4j.examples.common.messages.Fields;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** Sends to one client without blocking. A client that falls too far behind is disconnected. */
final class Outbox {
  private final Session socket;
  private final AtomicInteger unsentCharacters = new AtomicInteger();

  Outbox(Session socket) {
    this.socket = socket;
    // Past this many, Jetty fails the send.
    socket.setMaxOutgoingFrames(Limits.UNSENT_MESSAGES);
  }

  void send(Fields fields) {
    String message = Messages.json(fields);
    int size = message.length();
    if (unsentCharacters.addAndGet(size) > Limits.UNSENT_CHARACTERS) {
      cut();
    } else {
      socket.sendText(
          message, Callback.from(() -> unsentCharacters.addAndGet(-size), failure -> cut()));
    }
  }

  void ping() {
    socket.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
  }

  /** Sends an error, and closes the socket. */
  void dismiss(Refusal reason) {
    send(Messages.error(reason, ""));
    close();
  }

  void close() {
    socket.setIdleTimeout(Limits.CLOSING);
    socket.close(StatusCode.NORMAL, "", Callback.NOOP);
  }

  /** Closes without the handshake, which a stalled client would not answer. */
  void cut() {
    socket.disconnect();
  }
}
