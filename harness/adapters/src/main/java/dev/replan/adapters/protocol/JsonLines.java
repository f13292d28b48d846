package dev.replan.adapters.protocol;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import dev.replan.config.Names;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A channel over two streams. If either ends, asking throws an {@link UncheckedIOException}. */
public final class JsonLines implements Channel {
  private static final Gson JSON = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  private final BufferedReader answers;
  private final OutputStream messages;
  private final Consumer<String> chatter;
  private long asked;

  /** {@code chatter} takes the lines that are no answers. */
  public JsonLines(InputStream answers, OutputStream messages, Consumer<String> chatter) {
    this.answers = new BufferedReader(new InputStreamReader(answers, StandardCharsets.UTF_8));
    this.messages = messages;
    this.chatter = chatter;
  }

  @Override
  public Reply ask(Message message) {
    byte[] bytes = message.line(++asked).getBytes(StandardCharsets.UTF_8);
    long start = System.nanoTime();
    try {
      send(bytes);
      for (String line = answers.readLine(); line != null; line = answers.readLine()) {
        long nanos = System.nanoTime() - start;
        JsonObject answer = line.stripLeading().startsWith("{") ? answerIn(line) : null;
        if (answer != null) {
          return withoutError(new Reply(answer, nanos));
        }
        if (!line.isBlank()) {
          chatter.accept(line);
        }
      }
      throw new EOFException();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void send(byte[] bytes) throws IOException {
    try {
      messages.write(bytes);
      messages.flush();
    } catch (IOException ended) {
      // What a program printed before it ended may say why.
      while (answers.ready()) {
        chatter.accept(String.valueOf(answers.readLine()));
      }
      throw ended;
    }
  }

  /** Until its first answer a program may print anything, since libraries do so as they load. */
  private @Nullable JsonObject answerIn(String line) {
    String flaw;
    try {
      JsonObject answer = JSON.fromJson(line, JsonObject.class);
      if (new JsonPrimitive(asked).equals(answer.get("id"))) {
        return answer;
      }
      flaw = "lacks \"id\": " + asked + ", the id of the message that awaits its answer";
    } catch (JsonParseException e) {
      flaw = "is not one JSON object on one line";
    }
    if (asked == 1) {
      return null;
    }
    throw new ProgramFault("the answer " + Names.quote(line) + " " + flaw);
  }

  private static Reply withoutError(Reply reply) {
    if (reply.has("error")) {
      throw new ProgramFault("the program reports " + Names.quote(reply.text("error")));
    }
    return reply;
  }
}
