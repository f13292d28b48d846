package dev.replan.adapters.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonLinesTest {
  private final List<String> chatter = new ArrayList<>();

  @Test
  void strayLinesAreNoAnswers() {
    assertThat(secondAnswer("thinking...\r\n{\"id\": 2.0, \"units\": 7}").units()).hasValue(7);
    assertThat(chatter).containsExactly("{loading", "thinking...");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"id": 1, "wait": true}                  | lacks "id": 2
          {'id': 2, 'wait': True}                  | is not one JSON object
          {"id": 2, "wait": NaN}                   | is not one JSON object
          {"id": 2, "wait": -1}                    | seconds that are not negative
          {"id": 2, "wait": 1, "action": "(a)"}    | exactly one of the keys
          {"id": 2, "wait": 1, "units": 0.5}       | a whole number
          {"id": 2, "error": "no model"}           | reports 'no model'
          """)
  void aWrongAnswerIsExplained(String line, String cause) {
    assertThatThrownBy(
            () -> {
              Reply reply = secondAnswer(line);
              reply.oneOf("action", "wait");
              reply.waitSeconds();
              reply.units();
            })
        .isInstanceOf(ProgramFault.class)
        .hasMessageContaining(cause);
  }

  private Reply secondAnswer(String lines) {
    String output = "{loading\n{\"id\": 1, \"protocol\": 1}\n" + lines + "\n";
    Channel channel =
        new JsonLines(
            new ByteArrayInputStream(output.getBytes(StandardCharsets.UTF_8)),
            OutputStream.nullOutputStream(),
            chatter::add);
    channel.ask(Message.hello("agent")).requireSameProtocol();
    return channel.ask(new Message("decide"));
  }
}
