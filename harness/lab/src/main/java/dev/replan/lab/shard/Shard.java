package dev.replan.lab.shard;

import dev.replan.config.Names;
import dev.replan.lab.experiment.Levels;
import dev.replan.lab.store.EpisodeKey;
import dev.replan.lab.store.Numbering;
import dev.replan.lab.store.RunStore;
import dev.replan.worlds.kit.Draws;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The share {@code index} of {@code count}, from 1. */
public record Shard(int index, int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  private static final String NOTE = "shard";
  private static final Pattern FORM = Pattern.compile("\\s*(\\d{1,6})\\s*/\\s*(\\d{1,6})\\s*");

  public Shard {
    if (index < 1 || index > count) {
      throw new IllegalArgumentException(
          "in K/N, K runs from 1 to N, but this is " + index + "/" + count);
    }
  }

  /** Reads {@code K/N}. An {@link IllegalArgumentException} holds a message for the user. */
  public static Shard parse(String text) {
    Matcher match = FORM.matcher(text);
    if (!match.matches()) {
      throw new IllegalArgumentException(
          "expected K/N, such as 2/8, but found " + Names.quote(text));
    }
    return new Shard(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
  }

  /** Returns the share that a store was last asked to hold. */
  public static Shard of(RunStore store) {
    return store.note(NOTE).map(Shard::parse).orElse(WHOLE);
  }

  /**
   * Returns which of {@code count} shards an episode belongs to. That follows from what the episode
   * is and not from its number, so it stays in its shard when the experiment grows.
   */
  public static Shard holding(EpisodeKey key, int count) {
    long hash =
        Draws.derive(Draws.derive(Draws.derive(0, key.agent()), key.className()), key.map());
    hash = Levels.derive(hash, key.condition());
    // Repeats cost about the same, so dealing them out in turn evens the load.
    return new Shard((Math.floorMod(hash, count) + key.repeat()) % count + 1, count);
  }

  public boolean isWhole() {
    return count == 1;
  }

  /** Returns the numbers of the episodes in this share. */
  public BitSet share(Numbering numbering) {
    BitSet share = new BitSet();
    for (int number = 1; number <= numbering.size(); number++) {
      share.set(number, isWhole() || holding(numbering.key(number), count).index == index);
    }
    return share;
  }

  public void noteIn(RunStore store) {
    store.putNote(NOTE, toString());
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
