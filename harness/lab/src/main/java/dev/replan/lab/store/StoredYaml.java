package dev.replan.lab.store;

import dev.replan.config.InputException;
import dev.replan.config.Setting;
import dev.replan.config.YamlFiles;
import dev.replan.config.YamlText;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads the lines of YAML that a store holds. */
final class StoredYaml {
  private StoredYaml() {}

  static Setting parse(String text) {
    return YamlFiles.parse(text.isEmpty() ? "{}" : text, "stored definition", Path.of(""));
  }

  /**
   * Returns the values by their dotted paths. A world's definition need not be YAML: a PDDL world
   * has a line of settings, and then its files.
   */
  static Map<String, String> leaves(String text) {
    Map<String, String> leaves = new LinkedHashMap<>();
    try {
      collect("", parse(text), leaves);
      return leaves;
    } catch (InputException notYaml) {
      String[] parts = text.split("\n", 2);
      if (parts.length < 2 || !parts[0].startsWith("{")) {
        return Map.of("its text", text);
      }
      leaves.putAll(leaves(parts[0]));
      leaves.put("the text of its files", parts[1]);
      return leaves;
    }
  }

  private static void collect(String path, Setting setting, Map<String, String> leaves) {
    setting
        .entries()
        .forEach(
            (key, value) -> {
              if (value.isMapping()) {
                collect(path + key + ".", value, leaves);
              } else {
                leaves.put(path + key, YamlText.line(value));
              }
            });
  }
}
