package org.teavm.classlib.java.text;

import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;

/**
 * Implements {@code java.text.Normalizer}, which TeaVM lacks. TeaVM finds this class by its name.
 */
public final class TNormalizer {
  /** The forms, as JavaScript names them too. */
  public enum Form {
    NFC,
    NFD,
    NFKC,
    NFKD
  }

  private TNormalizer() {}

  public static String normalize(CharSequence text, Form form) {
    return ((Text) JSString.valueOf(text.toString())).normalize(form.name());
  }

  private interface Text extends JSObject {
    String normalize(String form);
  }
}
