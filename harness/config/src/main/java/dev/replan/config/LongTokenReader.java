package dev.replan.config;

import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Feeds SnakeYAML in time proportional to the text. Its own reader copies all that it has looked
 * ahead at for every further 1,024 characters, so a comment of some megabytes takes minutes.
 */
final class LongTokenReader extends StreamReader {
  private static final int STEP = 512;

  private final int[] codePoints;

  LongTokenReader(String text) {
    super(text);
    codePoints = text.codePoints().toArray();
  }

  @Override
  public int peek(int ahead) {
    if (ahead < STEP) {
      return super.peek(ahead);
    }
    return getIndex() + ahead < codePoints.length ? codePoints[getIndex() + ahead] : 0;
  }

  @Override
  public String prefixForward(int length) {
    StringBuilder token = new StringBuilder(length);
    for (int left = length; left > 0; left -= STEP) {
      token.append(super.prefixForward(Math.min(left, STEP)));
    }
    return token.toString();
  }
}
