package dev.replan.report;

import java.util.List;
import java.util.Map;

/**
 * What a report says that the episodes alone do not tell.
 *
 * @param folder the run's folder, for the replay commands
 * @param planned how many episodes the finished run has, or 0 if that is not known
 * @param paper whether the run has the paper's design, so that its claims can be tested
 * @param provenance labels and values, in the order to show them
 */
public record RunFacts(
    String name,
    String folder,
    long planned,
    boolean paper,
    List<Map.Entry<String, String>> provenance) {}
