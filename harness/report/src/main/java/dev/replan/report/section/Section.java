package dev.replan.report.section;

import java.util.List;

/** A titled part of the report. One with no blocks is left out. */
public record Section(String title, List<Block> blocks) {}
