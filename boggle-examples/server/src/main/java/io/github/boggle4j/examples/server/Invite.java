package io.github.boggle4j.examples.server;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.util.ArrayList;
import java.util.List;

/** The link that brings others into a room. */
record Invite(String link) {
  static Invite to(String code, String origin) {
    return new Invite(origin + "/?room=" + code);
  }

  /** Returns the link's QR code without its margin, as rows in which 1 is dark and 0 is light. */
  List<String> qrRows() {
    ByteMatrix modules;
    try {
      modules = Encoder.encode(link, ErrorCorrectionLevel.M).getMatrix();
    } catch (WriterException e) {
      throw new IllegalStateException("no QR code holds " + link, e);
    }
    List<String> rows = new ArrayList<>();
    for (byte[] row : modules.getArray()) {
      StringBuilder digits = new StringBuilder();
      for (byte module : row) {
        digits.append(module);
      }
      rows.add(digits.toString());
    }
    return rows;
  }
}
