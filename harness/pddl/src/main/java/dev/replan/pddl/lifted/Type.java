package dev.replan.pddl.lifted;

import java.util.BitSet;

/** A type, or a union of types, as the set of objects that belong to it. */
public final class Type {
  private final String name;
  private final BitSet set;
  private final int[] members;

  public Type(String name, BitSet objects) {
    this.name = name;
    this.set = (BitSet) objects.clone();
    this.members = objects.stream().toArray();
  }

  public boolean contains(int object) {
    return set.get(object);
  }

  /** Returns the members as a set that the caller may change. */
  public BitSet toSet() {
    return (BitSet) set.clone();
  }

  public int size() {
    return members.length;
  }

  public int member(int position) {
    return members[position];
  }

  @Override
  public String toString() {
    return name;
  }
}
