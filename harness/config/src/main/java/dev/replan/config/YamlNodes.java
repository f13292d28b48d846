package dev.replan.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeId;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.resolver.Resolver;

/** Turns plain values into YAML nodes. */
final class YamlNodes {
  /** Text that needs no quotes. A setting has no type, so the text 10 is written as 10. */
  private static final Pattern WORD = Pattern.compile("(?!(?i:null)$)[A-Za-z0-9][A-Za-z0-9_./-]*");

  private static final Resolver TAGS = new Resolver();

  private YamlNodes() {}

  static Node of(Object value) {
    if (value instanceof Setting setting) {
      return of(setting.plain());
    }
    if (value instanceof Map<?, ?> map) {
      List<NodeTuple> entries = new ArrayList<>();
      map.forEach((key, entry) -> entries.add(new NodeTuple(of(key), of(entry))));
      return new MappingNode(Tag.MAP, entries, FlowStyle.FLOW);
    }
    if (value instanceof Collection<?> items) {
      return new SequenceNode(Tag.SEQ, items.stream().map(YamlNodes::of).toList(), FlowStyle.FLOW);
    }
    if (value instanceof Double number) {
      return unquoted(Quantities.plain(number));
    }
    if (value instanceof Number || value instanceof Boolean) {
      return unquoted(value.toString());
    }
    if (value instanceof Enum<?> constant) {
      return of(Names.of(constant));
    }
    if (value instanceof String || value instanceof Path) {
      String text = value.toString();
      return WORD.matcher(text).matches()
          ? unquoted(text)
          : new ScalarNode(Tag.STR, text, null, null, ScalarStyle.DOUBLE_QUOTED);
    }
    throw new IllegalArgumentException("not a plain value: " + value.getClass().getName());
  }

  private static Node unquoted(String text) {
    Tag implied = TAGS.resolve(NodeId.scalar, text, true);
    return new ScalarNode(implied, text, null, null, ScalarStyle.PLAIN);
  }
}
