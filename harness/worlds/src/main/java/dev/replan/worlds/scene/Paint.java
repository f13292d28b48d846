package dev.replan.worlds.scene;

/**
 * The colours of a scene. There is no purple, since a replay keeps that for the agent's beliefs.
 */
public enum Paint {
  INK,
  GREY,
  WHITE,
  BLUE,
  TEAL,
  GREEN,
  AMBER,
  BROWN,
  RED,
  WINE
}
