package dev.replan.adapters.protocol;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What Replan says to a program. */
public final class Message {
  /** This grows only if a client that ignores unknown keys and types could break. */
  static final int VERSION = 1;

  private static final Gson JSON =
      new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

  private final Map<String, @Nullable Object> keys = new LinkedHashMap<>();

  public Message(String type) {
    keys.put("id", 0);
    keys.put("type", type);
  }

  /** Returns the first message of a conversation. */
  public static Message hello(String role) {
    return new Message("hello").with("protocol", VERSION).with("role", role);
  }

  /** Adds a text, a number, or a collection or map of those. */
  public Message with(String key, @Nullable Object value) {
    keys.put(key, value);
    return this;
  }

  /** Returns the message as it is sent. */
  public String line(long id) {
    keys.put("id", id);
    StringBuilder line = new StringBuilder();
    JSON.toJson(keys, line);
    return line.append('\n').toString();
  }
}
