package dev.replan.lab.experiment;

import dev.replan.config.TextFiles;

/** The commented experiment file that {@code replan init} prints. */
public final class Starter {
  private Starter() {}

  public static String text() {
    return TextFiles.resource(Starter.class, "starter.yaml");
  }
}
