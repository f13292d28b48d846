package dev.replan.games.creature;

import dev.replan.worlds.kit.Sketch;

/** What a place looks like to the creature, with its mark in a replay. */
enum Look {
  EMPTY(Sketch.FLOOR, "nothing"),
  UNFAMILIAR('?', "not yet investigated"),
  ROCK('r', "rock"),
  FOOD('f', "food"),
  FRUIT('b', "bush with fruit"),
  BARE('x', "bare bush");

  final char mark;
  final String meaning;

  Look(char mark, String meaning) {
    this.mark = mark;
    this.meaning = meaning;
  }
}
