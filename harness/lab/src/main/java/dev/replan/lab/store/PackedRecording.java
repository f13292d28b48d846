package dev.replan.lab.store;

import dev.replan.planning.Effort;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.RecordedCall;
import dev.replan.worlds.episode.Recording;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** An episode's {@link Recording}, compressed. Only a replay unpacks it. */
public final class PackedRecording {
  private static final PackedRecording NONE = new PackedRecording(new byte[0]);

  private static final int DECISION = 1;

  private final byte[] bytes;

  PackedRecording(byte[] bytes) {
    this.bytes = bytes;
  }

  static PackedRecording of(Recording recording) {
    List<RecordedCall> calls = recording.calls();
    if (recording.equals(Recording.NONE)) {
      return NONE;
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(packed)))) {
      out.writeInt(calls.size());
      for (RecordedCall call : calls) {
        write(out, call);
      }
      // Each decision follows a mark, so a recording of format 1 reads as one with no decisions.
      for (Recording.Decision decision : recording.decisions()) {
        out.writeByte(DECISION);
        out.writeDouble(decision.time());
        out.writeUTF(decision.kind().name());
        writeText(out, decision.text());
        writeSteps(out, decision.actions());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new PackedRecording(packed.toByteArray());
  }

  public Recording unpack() {
    if (bytes.length == 0) {
      return Recording.NONE;
    }
    List<Recording.Decision> decisions = new ArrayList<>();
    List<RecordedCall> calls = new ArrayList<>();
    try (DataInputStream in =
        new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(bytes)))) {
      for (int left = in.readInt(); left > 0; left--) {
        calls.add(read(in));
      }
      while (in.read() == DECISION) {
        decisions.add(
            new Recording.Decision(
                in.readDouble(), Event.Kind.valueOf(in.readUTF()), readText(in), readSteps(in)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Recording(calls, decisions);
  }

  byte[] bytes() {
    return bytes;
  }

  private static void write(DataOutputStream out, RecordedCall call) throws IOException {
    out.writeUTF(call.kind().name());
    out.writeDouble(call.seconds());
    out.writeLong(call.effort().evaluations());
    out.writeLong(call.effort().expansions());
    writeText(out, call.detail());
    writeSteps(out, call.steps());
  }

  private static RecordedCall read(DataInputStream in) throws IOException {
    RecordedCall.Kind kind = RecordedCall.Kind.valueOf(in.readUTF());
    double seconds = in.readDouble();
    Effort effort = new Effort(in.readLong(), in.readLong());
    String detail = readText(in);
    return new RecordedCall(kind, readSteps(in), detail, effort, seconds);
  }

  private static void writeText(DataOutputStream out, String text) throws IOException {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    out.writeInt(encoded.length);
    out.write(encoded);
  }

  private static String readText(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
  }

  private static void writeSteps(DataOutputStream out, List<Integer> steps) throws IOException {
    out.writeInt(steps.size());
    for (int step : steps) {
      out.writeInt(step);
    }
  }

  private static List<Integer> readSteps(DataInputStream in) throws IOException {
    List<Integer> steps = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      steps.add(in.readInt());
    }
    return steps;
  }
}
