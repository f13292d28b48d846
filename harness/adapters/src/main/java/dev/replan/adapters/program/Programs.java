package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.SearchPath;
import dev.replan.config.Names;
import dev.replan.config.PlannerSource;
import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import dev.replan.config.YamlFiles;
import dev.replan.planning.Planner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The presets, and the entries under {@code planners:} that name a program. */
public final class Programs implements PlannerSource {
  private final SearchPath path;
  private final Map<String, Setting> presets = readPresets();

  /** Looks for programs on PATH and then where scripts/install-planners puts them. */
  public Programs() {
    this(withInstallFolder(SearchPath.system()));
  }

  Programs(SearchPath path) {
    this.path = path;
  }

  @Override
  public List<Planner> presets() {
    List<Planner> planners = new ArrayList<>();
    presets.forEach((name, entry) -> planners.add(define(name, entry)));
    return planners;
  }

  @Override
  public List<String> keys() {
    return List.of("command", "preset", "program", "planning4j");
  }

  @Override
  public ProgramPlanner define(String name, Setting entry) {
    if (entry.find("planning4j").isPresent()) {
      return new ProgramPlanner(Planning4jDefinition.read(name, entry, proofs()));
    }
    Map<String, Setting> keys = inherited(name, entry);
    CommandReader reader = new CommandReader(keys, path);
    boolean alive = entry.find("alive").filter(Setting::flag).isPresent();
    if (alive && entry.find("command").isEmpty()) {
      throw entry
          .get("alive")
          .error("this needs the 'command' of a program that speaks Replan's protocol");
    }
    Command command = alive ? reader.readLiving(name) : reader.read(name);
    return new ProgramPlanner(new DefinitionReader(keys).read(name, command));
  }

  /** Returns the words by which the programs that Planning4J runs say that there is no plan. */
  private List<OutcomeRule> proofs() {
    return Stream.of("ff", "blackbox", "sgplan", "probe")
        .map(name -> define(name, Objects.requireNonNull(presets.get(name))))
        .flatMap(planner -> planner.definition().classifier().rules().stream())
        .filter(rule -> rule.means() == OutcomeRule.Meaning.UNSOLVABLE)
        .toList();
  }

  /** Returns an entry's keys on top of those of the preset that it changes. */
  private Map<String, Setting> inherited(String name, Setting entry) {
    List<String> allowed = new ArrayList<>(List.of("preset"));
    allowed.addAll(CommandReader.KEYS);
    allowed.addAll(DefinitionReader.KEYS);
    entry.allowOnly(allowed);

    Map<String, Setting> keys = new HashMap<>();
    Optional<Setting> preset = entry.find("preset");
    if (preset.isPresent() || entry.find("command").isEmpty()) {
      String baseName = preset.map(Setting::text).orElse(name);
      Setting base = presets.get(baseName);
      if (base == null) {
        throw preset
            .map(word -> word.error(Names.unknown("preset", baseName, presets.keySet())))
            .orElse(entry.error("say how to call the program, with 'command' or 'preset'"));
      }
      keys.putAll(inherited(baseName, base));
      if (entry.find("command").filter(own -> !sameProgram(own, keys)).isPresent()) {
        keys.keySet().removeAll(List.of("also-named", "install"));
      }
    }
    if (entry.find("command").isPresent()) {
      // It stands for an option of the preset's own command.
      keys.remove("unit-costs");
    }
    keys.putAll(entry.entries());
    return keys;
  }

  private static boolean sameProgram(Setting command, Map<String, Setting> preset) {
    String program = Objects.requireNonNull(preset.get("command")).items().get(0).text();
    return command.items().stream().limit(1).map(CommandReader::word).anyMatch(program::equals);
  }

  private static SearchPath withInstallFolder(SearchPath system) {
    List<Path> folders = new ArrayList<>(system.folders());
    Optional.ofNullable(System.getenv("REPLAN_PLANNERS"))
        .filter(folder -> !folder.isEmpty())
        .or(() -> Optional.ofNullable(System.getProperty("replan.home")).map(h -> h + "/.planners"))
        .ifPresent(folder -> folders.add(Path.of(folder, "bin")));
    return new SearchPath(folders);
  }

  private static Map<String, Setting> readPresets() {
    String text = TextFiles.resource(Programs.class, "presets.yaml");
    return YamlFiles.parse(text, "presets.yaml", Path.of("")).get("planners").entries();
  }
}
