package dev.replan.lab.store;

import dev.replan.planning.Effort;
import dev.replan.worlds.episode.RecordedCall;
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

/** An episode's planner calls, compressed. Only a replay unpacks them. */
public final class PackedCalls {
  private static final PackedCalls NONE = new PackedCalls(new byte[0]);

  private final byte[] bytes;

  PackedCalls(byte[] bytes) {
    this.bytes = bytes;
  }

  static PackedCalls of(List<RecordedCall> calls) {
    if (calls.isEmpty()) {
      return NONE;
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(packed)))) {
      out.writeInt(calls.size());
      for (RecordedCall call : calls) {
        write(out, call);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new PackedCalls(packed.toByteArray());
  }

  public List<RecordedCall> unpack() {
    List<RecordedCall> calls = new ArrayList<>();
    try (DataInputStream in =
        new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(bytes)))) {
      for (int left = bytes.length == 0 ? 0 : in.readInt(); left > 0; left--) {
        calls.add(read(in));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return calls;
  }

  byte[] bytes() {
    return bytes;
  }

  private static void write(DataOutputStream out, RecordedCall call) throws IOException {
    out.writeUTF(call.kind().name());
    out.writeDouble(call.seconds());
    out.writeLong(call.effort().evaluations());
    out.writeLong(call.effort().expansions());
    byte[] detail = call.detail().getBytes(StandardCharsets.UTF_8);
    out.writeInt(detail.length);
    out.write(detail);
    out.writeInt(call.steps().size());
    for (int step : call.steps()) {
      out.writeInt(step);
    }
  }

  private static RecordedCall read(DataInputStream in) throws IOException {
    RecordedCall.Kind kind = RecordedCall.Kind.valueOf(in.readUTF());
    double seconds = in.readDouble();
    Effort effort = new Effort(in.readLong(), in.readLong());
    String detail = new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    List<Integer> steps = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      steps.add(in.readInt());
    }
    return new RecordedCall(kind, steps, detail, effort, seconds);
  }
}
