package dev.replan.adapters.internal.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchPathTest {
  @Test
  void windowsProgramIsFoundWithOrWithoutItsEnding(@TempDir Path folder) throws IOException {
    Path program = Files.createFile(folder.resolve("ff.exe"));
    assertThat(program.toFile().setExecutable(true)).isTrue();
    SearchPath path = new SearchPath(List.of(folder));

    assertThat(path.find("ff", SearchPath.WINDOWS_ENDINGS)).contains(program);
    assertThat(path.find("ff.exe", SearchPath.WINDOWS_ENDINGS)).contains(program);
  }
}
