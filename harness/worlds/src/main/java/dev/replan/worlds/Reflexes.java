package dev.replan.worlds;

/** Which of a world's {@link Reflex}es an agent follows unless its definition says otherwise. */
public enum Reflexes {
  NONE,
  BASIC,
  ALL;

  public boolean includes(Reflex reflex) {
    return this == ALL || (this == BASIC && reflex.basic());
  }
}
