package dev.replan.lab.batch;

import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.catalog.CodeFingerprint;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.store.CodeVersion;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Manifest;
import dev.replan.lab.store.StoredEpisode;
import java.util.HashMap;
import java.util.Map;

/** The code that would run an experiment's episodes now. */
final class CurrentCode {
  private final String replan = CodeFingerprint.replan();
  private final Map<String, String> agents = new HashMap<>();
  private final Map<String, String> programs = new HashMap<>();
  private final Map<String, String> worlds = new HashMap<>();

  CurrentCode(Experiment experiment, Manifest manifest, Catalog catalog) {
    experiment
        .agents()
        .forEach(agent -> agents.put(agent.name(), CodeFingerprint.of(agent.player(), catalog)));
    manifest.agents().forEach(agent -> programs.put(agent.name(), agent.program()));
    experiment
        .classes()
        .forEach(
            entry -> worlds.put(entry.name(), CodeFingerprint.of(entry.worlds().get(0), catalog)));
  }

  CodeVersion of(EpisodeKey key) {
    return of(key, new CodeVersion("", "", "", ""));
  }

  /** Nothing is known of a part that the experiment does not list, so it counts as unchanged. */
  CodeVersion of(StoredEpisode episode) {
    return of(episode.key(), episode.code());
  }

  private CodeVersion of(EpisodeKey key, CodeVersion otherwise) {
    return new CodeVersion(
        replan,
        agents.getOrDefault(key.agent(), otherwise.agent()),
        worlds.getOrDefault(key.className(), otherwise.world()),
        programs.getOrDefault(key.agent(), otherwise.program()));
  }
}
