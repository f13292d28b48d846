package dev.replan.lab.internal.experiment;

import dev.replan.config.internal.TextFiles;

/** The commented experiment file that {@code replan init} prints. */
public final class Starter {
  private Starter() {}

  public static String text() {
    return TextFiles.resource(Starter.class, "starter.yaml");
  }
}
