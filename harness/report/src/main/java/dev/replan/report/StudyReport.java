package dev.replan.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.replan.lab.batch.EpisodesCsv;
import dev.replan.lab.study.DomainProfile;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.DatasetFile;
import dev.replan.report.section.Block;
import dev.replan.report.study.FamilyTables;
import dev.replan.report.study.Predictors;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The usual report on a study's joined episodes, and the analysis in a folder beside it. */
public record StudyReport(Report report, List<Block> analysis) {
  public static final String ANALYSIS = "analysis";

  /** Takes no domains for a study whose parts have no conditions in common. */
  public static StudyReport write(
      String name, String csv, List<String> agents, List<DomainProfile> domains, Path out)
      throws IOException {
    Dataset episodes =
        DatasetFile.read(new BufferedReader(new StringReader(csv)), EpisodesCsv.FILE_NAME);
    FamilyTables tables = new FamilyTables(episodes, agents);
    List<Block> blocks = new ArrayList<>(List.of(new Block.Tabular(tables.byFamily())));
    if (!domains.isEmpty()) {
      blocks.add(new Block.Tabular(tables.byCondition()));
      blocks.addAll(new Predictors(episodes, agents, domains).blocks());
    }
    Map<String, byte[]> files = BlockFiles.of(blocks);
    files.put(EpisodesCsv.FILE_NAME, csv.getBytes(UTF_8));
    Path folder = out.resolve(ANALYSIS);
    ReportFolder.save(folder, files);
    return new StudyReport(
        RunReport.ofFile(folder.resolve(EpisodesCsv.FILE_NAME), name, out), blocks);
  }
}
