package dev.replan.lab.internal.report;

import dev.replan.lab.internal.report.Contents.Part;
import dev.replan.lab.internal.report.section.Block;
import dev.replan.lab.internal.report.section.Section;
import java.util.List;
import java.util.stream.Stream;

/** A report's sections: those above the filters, those they act on, and those below. */
record Layout(List<Section> opening, List<Part> filtered, List<Section> closing) {
  /** Returns the blocks of the unfiltered report. */
  List<Block> blocks() {
    return Stream.of(opening.stream(), filtered.stream().map(Part::section), closing.stream())
        .flatMap(sections -> sections)
        .flatMap(section -> section.blocks().stream())
        .toList();
  }
}
