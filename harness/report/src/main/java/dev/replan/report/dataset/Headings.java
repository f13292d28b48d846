package dev.replan.report.dataset;

import java.util.List;
import java.util.Set;

/**
 * The columns that hold any value in a file.
 *
 * @param unread the headings of those that are neither Replan's, nor factors, nor measures
 */
public record Headings(
    Set<Column> columns,
    List<FactorColumn> factors,
    List<MeasureColumn> measures,
    List<SweptColumn> sweeps,
    List<String> unread) {}
