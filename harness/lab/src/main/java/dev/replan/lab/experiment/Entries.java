package dev.replan.lab.experiment;

import dev.replan.config.Setting;
import java.util.List;

/** Checks that the parts of an experiment file share. */
final class Entries {
  private static final int LONGEST_NAME = 100;

  private Entries() {}

  static String name(Setting value) {
    String name = value.text().strip();
    if (name.isEmpty()
        || name.length() > LONGEST_NAME
        || name.chars().anyMatch(Character::isISOControl)) {
      throw value.error("a name must have 1 to " + LONGEST_NAME + " characters, on one line");
    }
    return name;
  }

  static List<Setting> atLeastOne(Setting list, List<Setting> items) {
    if (items.isEmpty()) {
      throw list.error("the list is empty");
    }
    return items;
  }
}
