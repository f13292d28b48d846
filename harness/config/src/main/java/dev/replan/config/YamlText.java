package dev.replan.config;

import java.io.StringWriter;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Writes the values that {@link Setting#of} takes as YAML that reads back the same. The text of a
 * world seeds its episodes, so the layout must not change.
 */
public final class YamlText {
  /** YAML allows no longer key without a special syntax. */
  private static final int LONGEST_KEY = 1024;

  private YamlText() {}

  /** Writes one line, without its end: <code>{name: a, limit: {time: 10}}</code>. */
  public static String line(Object values) {
    return emit(YamlNodes.of(values)).stripTrailing();
  }

  /** Writes a line for each key, and for each item of a list of mappings. */
  public static String file(Map<String, ?> values) {
    Node root = YamlNodes.of(values);
    unfold(root);
    return emit(root);
  }

  private static void unfold(Node node) {
    if (node instanceof MappingNode mapping) {
      mapping.setFlowStyle(FlowStyle.BLOCK);
      for (var entry : mapping.getValue()) {
        if (entry.getValueNode() instanceof SequenceNode list
            && list.getValue().stream().anyMatch(MappingNode.class::isInstance)) {
          list.setFlowStyle(FlowStyle.BLOCK);
        }
      }
    }
  }

  private static String emit(Node node) {
    DumperOptions options = new DumperOptions();
    options.setSplitLines(false);
    options.setWidth(Integer.MAX_VALUE);
    options.setMaxSimpleKeyLength(LONGEST_KEY);
    options.setIndicatorIndent(2);
    options.setIndentWithIndicator(true);
    StringWriter text = new StringWriter();
    new Yaml(options).serialize(node, text);
    return text.toString();
  }
}
