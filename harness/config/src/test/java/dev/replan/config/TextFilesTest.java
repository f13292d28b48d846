package dev.replan.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void byteOrderMarkNamesTheEncoding(String encoding) throws IOException {
    Path file = save("\uFEFFzoë\r\n😀\rend".getBytes(encoding));

    assertThat(TextFiles.read(file, 1)).isEqualTo("zoë\n😀\nend");
    assertThat(streamed(file)).containsExactly("zoë", "😀", "end");
  }

  @Test
  void anotherEncodingIsRefusedAtItsLine() throws IOException {
    Path file = save("a: 1\r\nb: 2\r\nc: zoë ; x\r\n".getBytes(ISO_8859_1));
    String message = file + ":3: " + TextFiles.NOT_UTF_8;

    assertThatThrownBy(() -> TextFiles.read(file, 1)).hasMessage(message);
    assertThatThrownBy(() -> TextFiles.read(file, 1, ';')).hasMessage(message);
    assertThatThrownBy(() -> streamed(file)).hasMessage(message);
    assertThatThrownBy(() -> YamlFiles.read(file)).hasMessage(message);
  }

  @Test
  void commentsMayBeInAnyEncoding() throws IOException {
    assertThat(TextFiles.read(save("; é\n(a) ; é".getBytes(ISO_8859_1)), 1, ';')).contains("\n(a)");
    assertThat(YamlFiles.read(save("# é\na: b # é".getBytes(ISO_8859_1))).get("a").text())
        .isEqualTo("b");

    Path quoted = save("# é\na: 'b # é'".getBytes(ISO_8859_1));
    assertThatThrownBy(() -> YamlFiles.read(quoted)).hasMessageStartingWith(quoted + ":2: ");
    Path later = save("; é\né".getBytes(ISO_8859_1));
    assertThatThrownBy(() -> TextFiles.read(later, 1, ';')).hasMessageStartingWith(later + ":2: ");
  }

  @Test
  void utf16WithoutItsMarkIsNamed() throws IOException {
    Path file = save("a: 1".getBytes("UTF-16LE"));

    assertThatThrownBy(() -> TextFiles.read(file, 1)).hasMessageContaining("byte-order mark");
    assertThatThrownBy(() -> streamed(file)).hasMessageContaining("byte-order mark");
  }

  private static List<String> streamed(Path file) {
    return TextFiles.stream(file, text -> text.lines().toList());
  }

  private Path save(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("file"), bytes);
  }
}
