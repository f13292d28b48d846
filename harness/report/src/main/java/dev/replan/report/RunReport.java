package dev.replan.report;

import dev.replan.lab.batch.EpisodesCsv;
import dev.replan.lab.catalog.Version;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.Provenance;
import dev.replan.lab.store.RunStore;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.DatasetFile;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.dataset.MeasureColumn;
import dev.replan.report.dataset.RunEpisodes;
import dev.replan.report.section.ClaimsSection;
import dev.replan.report.section.TellingSection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the episodes and facts of a report in a run's folder or in a file. */
public final class RunReport {
  private static final Set<String> PAPER_PRESETS = Set.of("paper", "paper-quick");

  private RunReport() {}

  /** Reports on a run that has just written its {@code episodes.csv}. */
  public static Report ofFinished(RunStore store) throws IOException {
    return write(
        store, DatasetFile.read(store.folder().resolve(EpisodesCsv.FILE_NAME)), store.folder());
  }

  /** Reads a folder's store, also during a run, or else the rows that were published from it. */
  public static Report ofFolder(Path run, Path out) throws IOException {
    if (RunStore.existsIn(run)) {
      try (RunStore store = RunStore.open(run)) {
        return write(store, RunEpisodes.of(store), out);
      }
    }
    return ofFile(
        RunEpisodes.fileIn(run),
        String.valueOf(run.toAbsolutePath().normalize().getFileName()),
        out);
  }

  public static Report ofFile(Path file, String name, Path out) throws IOException {
    Dataset episodes = DatasetFile.read(file);
    List<Map.Entry<String, String>> provenance =
        List.of(Map.entry("Episodes from", String.valueOf(file.getFileName())), writer());
    boolean paper = ClaimsSection.hasPapersDesign(episodes);
    return Report.write(episodes, new RunFacts(name, 0, paper, List.of(), provenance), out);
  }

  private static Report write(RunStore store, Dataset rows, Path out) throws IOException {
    Manifest manifest = store.manifest();
    Dataset episodes =
        rows.describedBy(
            manifest.factors().stream()
                .map(f -> new FactorColumn(f.name(), f.unit(), f.help()))
                .toList(),
            manifest.measures().stream()
                .map(m -> new MeasureColumn(m.name(), m.unit(), m.help()))
                .toList());
    List<Map.Entry<String, String>> provenance = new ArrayList<>(Provenance.of(store));
    provenance.add(writer());
    var facts =
        new RunFacts(
            manifest.name(),
            manifest.episodeCount(),
            PAPER_PRESETS.contains(manifest.name()) || ClaimsSection.hasPapersDesign(episodes),
            Provenance.mixedCode(store),
            provenance,
            new TellingSection.Replays(
                Files.isDirectory(out) && Files.isSameFile(out, store.folder()),
                pluginOptions(store)));
    return Report.write(episodes, facts, out);
  }

  /** A store of version 0.1.0 knows its plugins' names, but not where they are. */
  private static List<String> pluginOptions(RunStore store) {
    return Provenance.pluginFiles(store).isEmpty()
        ? Provenance.pluginNames(store).stream().map(name -> "--plugin=" + name).toList()
        : List.of("--run-plugins");
  }

  private static Map.Entry<String, String> writer() {
    return Map.entry("Report written by", "Replan " + Version.current());
  }
}
