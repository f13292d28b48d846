package dev.replan.report;

import dev.replan.report.Contents.Part;
import dev.replan.report.section.Block;
import dev.replan.report.section.Section;
import java.util.List;
import java.util.stream.Stream;

/** A report's sections: the answer, those that the filters act on, and the rest. */
record PageOutline(Section answer, List<Part> filtered, List<Section> closing) {
  /** Returns the unfiltered sections that follow the answer. */
  List<Section> body() {
    return Stream.concat(filtered.stream().map(Part::section), closing.stream()).toList();
  }

  List<Block> blocks() {
    return body().stream().flatMap(section -> section.blocks().stream()).toList();
  }
}
