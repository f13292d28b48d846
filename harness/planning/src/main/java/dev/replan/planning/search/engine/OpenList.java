package dev.replan.planning.search.engine;

/** Numbered items that wait for their turn in a search. */
public interface OpenList {
  /** Adds an item under a key, and a second one that some lists use among equal keys. */
  void add(int item, double key, double tie);

  /** Returns the item whose turn it is, and leaves it in the list. */
  int first();

  /** Removes the item that {@link #first} has just returned. */
  void removeFirst();

  boolean isEmpty();

  void clear();

  /** See {@link Algorithm#bytes}. */
  long bytes();
}
