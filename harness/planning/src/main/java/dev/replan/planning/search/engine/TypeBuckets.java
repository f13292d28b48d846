package dev.replan.planning.search.engine;

import dev.replan.planning.search.ints.Bits;
import dev.replan.planning.search.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws a type at random, and then one of its items (Xie et al. 2014). A type is a pair of keys. So
 * a search keeps trying nodes of every kind, however many look better. The draws are seeded.
 */
public final class TypeBuckets implements OpenList {
  private static final int BYTES_A_TYPE = 200;

  private final Map<Keys, Bucket> byType = new HashMap<>();
  private final List<Bucket> filled = new ArrayList<>();
  private long size;
  private long draws;
  private int drawnBucket;
  private int drawnPlace;

  private record Keys(double key, double tie) {}

  private record Bucket(Keys type, IntList items) {}

  @Override
  public void add(int item, double key, double tie) {
    Bucket bucket =
        byType.computeIfAbsent(new Keys(key, tie), type -> new Bucket(type, new IntList()));
    if (bucket.items().isEmpty()) {
      filled.add(bucket);
    }
    bucket.items().add(item);
    size++;
  }

  @Override
  public int first() {
    long random = Bits.mix(++draws);
    drawnBucket = (int) (random >>> 33) % filled.size();
    IntList items = filled.get(drawnBucket).items();
    drawnPlace = ((int) random >>> 1) % items.size();
    return items.get(drawnPlace);
  }

  @Override
  public void removeFirst() {
    Bucket bucket = filled.get(drawnBucket);
    IntList items = bucket.items();
    items.set(drawnPlace, items.get(items.size() - 1));
    items.removeLast();
    size--;
    if (items.isEmpty()) {
      byType.remove(bucket.type());
      filled.set(drawnBucket, filled.get(filled.size() - 1));
      filled.remove(filled.size() - 1);
    }
  }

  @Override
  public boolean isEmpty() {
    return size == 0;
  }

  @Override
  public void clear() {
    byType.clear();
    filled.clear();
    size = 0;
    draws = 0;
  }

  @Override
  public long bytes() {
    return size * IntList.GROWTH * Integer.BYTES + (long) filled.size() * BYTES_A_TYPE;
  }
}
