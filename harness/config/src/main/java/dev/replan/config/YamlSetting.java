package dev.replan.config;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A YAML node with the key that led to it. The source is empty for values made in code. */
record YamlSetting(Node node, String key, String source, Path folder) implements Setting {
  static boolean isBlank(Node node) {
    return node instanceof ScalarNode && node.getTag().equals(Tag.NULL);
  }

  @Override
  public InputException error(String cause) {
    String message = key.isEmpty() ? cause : key + ": " + cause;
    return source.isEmpty() || node.getStartMark() == null
        ? new InputException(message)
        : new InputException(source, node.getStartMark().getLine() + 1, message);
  }

  @Override
  public boolean isMapping() {
    return node instanceof MappingNode;
  }

  @Override
  public boolean isList() {
    return node instanceof SequenceNode;
  }

  @Override
  public Map<String, Setting> entries() {
    Map<String, Setting> entries = new LinkedHashMap<>();
    for (NodeTuple tuple : tuples()) {
      Setting name = child(tuple.getKeyNode(), "");
      if (!isBlank(tuple.getValueNode())
          && entries.put(name.text(), child(tuple.getValueNode(), name.text())) != null) {
        throw name.error("the key " + Names.quote(name.text()) + " appears twice");
      }
    }
    return Collections.unmodifiableMap(entries);
  }

  @Override
  public Setting allowOnly(Collection<String> keys) {
    Node previous = node;
    for (NodeTuple tuple : tuples()) {
      Setting name = child(tuple.getKeyNode(), "");
      if (!keys.contains(name.text())) {
        refuseDecimalComma(previous, tuple.getKeyNode());
        throw name.error(Names.unknown("key", name.text(), keys));
      }
      previous = tuple.getValueNode();
    }
    return this;
  }

  @Override
  public Setting keyAt(String name) {
    return tuples().stream()
        .map(tuple -> child(tuple.getKeyNode(), key))
        .filter(found -> found.text().equals(name))
        .findFirst()
        .orElse(this);
  }

  @Override
  public Setting without(String name) {
    return holding(others(name), this);
  }

  @Override
  public Setting with(List<String> path, Setting value, Setting origin) {
    YamlSetting place = (YamlSetting) origin;
    String name = path.get(0);
    Setting inner = value;
    if (path.size() > 1) {
      Setting old = find(name).orElseGet(() -> place.holding(List.of(), place));
      if (!old.isMapping()) {
        throw origin.error(Names.quote(name) + " is set to a value that has no keys within it");
      }
      inner = old.with(path.subList(1, path.size()), value, origin);
    }
    Node word = new ScalarNode(Tag.STR, name, place.node.getStartMark(), null, ScalarStyle.PLAIN);
    List<NodeTuple> entries = others(name);
    entries.add(new NodeTuple(word, ((YamlSetting) inner).node));
    return holding(entries, node.getStartMark() == null ? place : this);
  }

  @Override
  public List<Setting> items() {
    return node instanceof SequenceNode list
        ? list.getValue().stream().map(item -> child(item, key)).toList()
        : List.of(this);
  }

  @Override
  public List<Setting> numberItems() {
    if (node instanceof SequenceNode list) {
      List<Node> items = list.getValue();
      boolean compact = true;
      for (int i = 1; i < items.size(); i++) {
        compact &= touch(items.get(i - 1), items.get(i));
      }
      // Whoever writes [0.5,1,3] uses decimal points and no spaces, so 1,3 is two values.
      if (!compact || items().stream().noneMatch(item -> item.text().contains("."))) {
        for (int i = 1; i < items.size(); i++) {
          refuseDecimalComma(items.get(i - 1), items.get(i));
        }
      }
    }
    return items();
  }

  @Override
  public String text() {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue();
    }
    throw error("expected a single value, but found " + (isList() ? "a list" : "keys with values"));
  }

  @Override
  public <T> T parse(Function<String, T> parser) {
    try {
      return parser.apply(text());
    } catch (IllegalArgumentException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public double number(double min, double max) {
    double value = parse(Quantities::number).doubleValue();
    if (value < min || value > max) {
      throw outside(Quantities.plain(min), Quantities.plain(max));
    }
    return value;
  }

  @Override
  public long whole(long min, long max) {
    BigDecimal value = parse(text -> Quantities.number(text.replace("_", "")));
    if (value.stripTrailingZeros().scale() > 0) {
      throw error("expected a whole number, but found " + Names.quote(text()));
    }
    if (value.compareTo(BigDecimal.valueOf(min)) < 0
        || value.compareTo(BigDecimal.valueOf(max)) > 0) {
      throw outside(Long.toString(min), Long.toString(max));
    }
    return value.longValue();
  }

  @Override
  public double seconds() {
    return parse(Quantities::seconds);
  }

  @Override
  public boolean flag() {
    return switch (text().strip().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw error("expected true or false, but found " + Names.quote(text()));
    };
  }

  @Override
  public <E extends Enum<E>> E choice(Class<E> type) {
    List<String> names = Arrays.stream(type.getEnumConstants()).map(Names::of).toList();
    int index = names.indexOf(text().strip().toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw error(Names.unknown("value", text(), names));
    }
    return type.getEnumConstants()[index];
  }

  @Override
  public Path path() {
    return parse(text -> folder.resolve(text.replace('\\', '/')));
  }

  private List<NodeTuple> tuples() {
    if (node instanceof MappingNode mapping) {
      return mapping.getValue();
    }
    throw error(
        "expected keys with values, as in 'key: value', but found "
            + (isList() ? "a list" : Names.quote(text())));
  }

  private List<NodeTuple> others(String name) {
    List<NodeTuple> others = new ArrayList<>(tuples());
    others.removeIf(tuple -> child(tuple.getKeyNode(), "").text().equals(name));
    return others;
  }

  private Setting holding(List<NodeTuple> entries, YamlSetting place) {
    Node mapping =
        new MappingNode(Tag.MAP, true, entries, place.node.getStartMark(), null, FlowStyle.FLOW);
    return new YamlSetting(mapping, key, place.source, folder);
  }

  private Setting child(Node child, String childKey) {
    return new YamlSetting(child, childKey, source, folder);
  }

  private InputException outside(String min, String max) {
    return error("must be between " + min + " and " + max + ", but is " + text());
  }

  private void refuseDecimalComma(Node first, Node second) {
    if (touch(first, second)
        && first instanceof ScalarNode whole
        && second instanceof ScalarNode fraction
        && whole.getValue().matches("[-+]?\\d+")
        && fraction.getValue().matches("\\d+ ?\\p{L}*")) {
      throw child(first, key)
          .error(Quantities.ambiguousComma(whole.getValue() + "," + fraction.getValue()));
    }
  }

  /** Returns whether a comma and nothing else stands between two nodes. */
  private static boolean touch(Node first, Node second) {
    return first.getEndMark() != null
        && second.getStartMark() != null
        && second.getStartMark().getIndex() == first.getEndMark().getIndex() + 1;
  }
}
