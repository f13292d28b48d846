package dev.replan.planning.agent;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/**
 * The frame of a save: the letters {@code RPLN}, the version in four bytes, the kind in one, the
 * brains' signatures, the game's objects, the agents, and a CRC-32 of all that. Everything that can
 * be refused comes before the agents, so a refused save changes nothing.
 */
final class SaveFile {
  /** What a save holds. */
  enum Kind {
    AGENT('A', "an agent"),
    CROWD('C', "a crowd");

    private final byte letter;
    private final String words;

    Kind(char letter, String words) {
      this.letter = (byte) letter;
      this.words = words;
    }
  }

  /** Any change to what a {@code transfer} method writes needs a new version. */
  private static final int VERSION = 1;

  private static final int MAGIC = 0x52504C4E;
  private static final int HEADER = 2 * Integer.BYTES + 1;

  private SaveFile() {}

  static byte[] write(
      Kind kind, ObjectIds ids, Consumer<Archive> signatures, Consumer<Archive> agents) {
    List<Object> objects = new ArrayList<>();
    Archive body = new Archive(null, objects);
    agents.accept(body);
    Archive head = new Archive(null, List.of());
    signatures.accept(head);
    head.list(objects, "", object -> transfer(head, object, ids));
    byte[] first = head.bytes();
    byte[] second = body.bytes();
    ByteBuffer save = ByteBuffer.allocate(HEADER + first.length + second.length + Integer.BYTES);
    save.putInt(MAGIC).putInt(VERSION).put(kind.letter).put(first).put(second);
    return save.putInt(checksum(save.array())).array();
  }

  static void read(
      byte[] save,
      Kind kind,
      ObjectIds ids,
      Consumer<Archive> signatures,
      Consumer<Archive> agents) {
    ByteBuffer in = ByteBuffer.wrap(save);
    if (save.length < HEADER + Integer.BYTES || in.getInt() != MAGIC) {
      throw new IllegalArgumentException("these bytes are not a save of " + kind.words);
    }
    if (in.getInt(save.length - Integer.BYTES) != checksum(save)) {
      throw new IllegalArgumentException("the save is damaged or cut short: its checksum is wrong");
    }
    int version = in.getInt();
    if (version != VERSION) {
      throw new IllegalArgumentException(
          "the save has format version " + version + ", but this library reads " + VERSION);
    }
    if (in.get() != kind.letter) {
      Kind other = kind == Kind.AGENT ? Kind.CROWD : Kind.AGENT;
      throw new IllegalArgumentException("the save is of " + other.words + ", not " + kind.words);
    }
    Archive head = new Archive(in, List.of());
    signatures.accept(head);
    List<Object> objects = head.<Object>list(List.of(), "", blank -> transfer(head, blank, ids));
    agents.accept(new Archive(in, objects));
  }

  private static Object transfer(Archive archive, Object value, ObjectIds ids) {
    boolean plain =
        value instanceof String
            || value instanceof Boolean
            || value instanceof Integer
            || value instanceof Long
            || value instanceof Double;
    String type = archive.text(plain ? value.getClass().getSimpleName() : "");
    String text =
        archive.text(
            plain
                ? value.toString()
                : Objects.requireNonNull(ids.idOf(value), () -> value + " has no id"));
    if (!archive.isLoading()) {
      return value;
    }
    return switch (type) {
      case "String" -> text;
      case "Boolean" -> Boolean.valueOf(text);
      case "Integer" -> Integer.valueOf(text);
      case "Long" -> Long.valueOf(text);
      case "Double" -> Double.valueOf(text);
      default -> find(text, ids);
    };
  }

  private static Object find(String id, ObjectIds ids) {
    Object found = ids.objectOf(id);
    if (found == null) {
      throw new IllegalArgumentException("the save refers to " + id + ", an id without an object");
    }
    return found;
  }

  private static int checksum(byte[] save) {
    CRC32 checksum = new CRC32();
    checksum.update(save, 0, save.length - Integer.BYTES);
    return (int) checksum.getValue();
  }
}
