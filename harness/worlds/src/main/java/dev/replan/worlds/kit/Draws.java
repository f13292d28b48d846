package dev.replan.worlds.kit;

import java.util.random.RandomGenerator;

/**
 * SplitMix64 (Steele, Lea and Flood, 2014). The JDK's own cannot be copied, and does not promise
 * the same bounded draws in every release, which stored runs rely on.
 */
public final class Draws implements RandomGenerator {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  public Draws(long seed) {
    this.state = seed;
  }

  /** Derives an unrelated seed from a seed and a number. */
  public static long derive(long seed, long part) {
    return mix(mix(seed + GOLDEN_GAMMA) ^ part);
  }

  /** Derives an unrelated seed from a seed and a text. */
  public static long derive(long seed, String part) {
    long result = derive(seed, part.length());
    for (int i = 0; i < part.length(); i++) {
      result = mix(result + GOLDEN_GAMMA + part.charAt(i));
    }
    return result;
  }

  /** Returns a generator that will draw what this one will. */
  public Draws copy() {
    return new Draws(state);
  }

  @Override
  public long nextLong() {
    state += GOLDEN_GAMMA;
    return mix(state);
  }

  @Override
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1.0p-53;
  }

  @Override
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("the bound must be positive");
    }
    return (int) Math.multiplyHigh(nextLong() >>> 1, 2L * bound);
  }

  @Override
  public double nextExponential() {
    return -StrictMath.log(1 - nextDouble());
  }

  /** Draws from a Poisson distribution with a small mean, by counting unit-rate arrivals. */
  public int nextPoisson(double mean) {
    int count = 0;
    for (double time = nextExponential(); time < mean; time += nextExponential()) {
      count++;
    }
    return count;
  }

  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
