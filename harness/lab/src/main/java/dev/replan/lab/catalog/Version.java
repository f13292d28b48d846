package dev.replan.lab.catalog;

import java.util.Objects;

/** Replan's own version. */
public final class Version {
  private Version() {}

  /** Returns the version in the jar's manifest. Loose classes have none. */
  public static String current() {
    return Objects.requireNonNullElse(
        Version.class.getPackage().getImplementationVersion(), "unpackaged");
  }
}
