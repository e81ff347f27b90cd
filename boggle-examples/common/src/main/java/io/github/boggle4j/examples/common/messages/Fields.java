package io.github.boggle4j.examples.common.messages;

import java.util.LinkedHashMap;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object before serialisation. Its values are strings, numbers, booleans, lists and objects.
 */
@SuppressWarnings("serial")
public final class Fields extends LinkedHashMap<String, Object> {
  /** Starts a message. */
  public static Fields message(String type) {
    return new Fields().with("type", type);
  }

  /** Adds a field, unless the value is null. A constant is added by its {@link #spelling}. */
  public Fields with(String name, @Nullable Object value) {
    if (value != null) {
      put(name, value instanceof Enum<?> constant ? spelling(constant) : value);
    }
    return this;
  }

  /** Returns a constant as the protocol spells it, such as {@code first-finder}. */
  public static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
