package dev.replan.cli;

import dev.replan.lab.catalog.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import picocli.AutoComplete;

/** Writes the files of the release archive that come from the code: completion and presets. */
final class ArchiveFiles {
  private ArchiveFiles() {}

  /** Takes the folder to write to. */
  public static void main(String[] args) throws IOException {
    Path completion = Files.createDirectories(Path.of(args[0], "completion"));
    Files.writeString(
        completion.resolve("replan.bash"), AutoComplete.bash("replan", ReplanCommand.tree()));
    Path presets = Files.createDirectories(Path.of(args[0], "presets"));
    for (Map.Entry<String, String> preset : Catalog.builtIn().presets().entrySet()) {
      Files.writeString(presets.resolve(preset.getKey() + ".yaml"), preset.getValue());
    }
  }
}
