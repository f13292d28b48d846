package dev.replan.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.resolver.Resolver;

/** Turns YAML into {@link Setting}s. Values stay text, so no tag can build an object. */
public final class YamlFiles {
  /** The largest YAML file that is read. */
  public static final int MAX_MEGABYTES = 16;

  private YamlFiles() {}

  public static Setting read(Path file) {
    Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
    String source = file.toString();
    Node root = compose(TextFiles.readUnchecked(file, MAX_MEGABYTES), source);
    refuseUndecoded(root, source);
    return new YamlSetting(root, "", source, folder);
  }

  /**
   * Parses text that is already in memory.
   *
   * @param source what errors call the text
   * @param folder where its relative paths start
   */
  public static Setting parse(String text, String source, Path folder) {
    return new YamlSetting(compose(text, source), "", source, folder);
  }

  private static Node compose(String text, String source) {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    options.setMergeOnCompose(true);
    // NestingCheck holds these two limits, and gives the line.
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    options.setNestingDepthLimit(Integer.MAX_VALUE);
    // Text pasted from a web page brings no-break spaces, which YAML takes for letters.
    String plain = text.replace('\u00a0', ' ');
    List<Node> documents = new ArrayList<>();
    try {
      Parser parser = new NestingCheck(new ParserImpl(new LongTokenReader(plain), options), source);
      Composer composer = new Composer(parser, new Resolver(), options);
      while (composer.checkNode()) {
        Node node = composer.getNode();
        if (!YamlSetting.isBlank(node)) {
          documents.add(node);
        }
      }
    } catch (MarkedYAMLException e) {
      throw syntaxError(e, source);
    } catch (ReaderException e) {
      int at = Math.max(0, plain.indexOf(e.getCodePoint()));
      throw new InputException(
          source, TextFiles.lineAt(plain, at), "this line holds a control character");
    } catch (YAMLException e) {
      throw new InputException(source, "not valid YAML: " + e.getMessage());
    }
    if (documents.isEmpty()) {
      throw new InputException(source, 1, "the file is empty");
    }
    if (documents.size() > 1) {
      int line = documents.get(1).getStartMark().getLine() + 1;
      throw new InputException(source, line, "a second YAML document starts here; keep one a file");
    }
    return documents.get(0);
  }

  /** Comments are not among the nodes, so they may be in any encoding. */
  private static void refuseUndecoded(Node node, String source) {
    if (node instanceof MappingNode mapping) {
      for (NodeTuple entry : mapping.getValue()) {
        refuseUndecoded(entry.getKeyNode(), source);
        refuseUndecoded(entry.getValueNode(), source);
      }
    } else if (node instanceof SequenceNode list) {
      list.getValue().forEach(item -> refuseUndecoded(item, source));
    } else if (node instanceof ScalarNode scalar
        && scalar.getValue().indexOf(TextFiles.UNDECODED) >= 0) {
      String value = scalar.getValue();
      int below =
          scalar.getScalarStyle() == ScalarStyle.LITERAL
              ? TextFiles.lineAt(value, value.indexOf(TextFiles.UNDECODED))
              : 0;
      throw new InputException(
          source, node.getStartMark().getLine() + 1 + below, TextFiles.NOT_UTF_8);
    }
  }

  /** Refuses a file whose {@code format} is newer than this version reads. */
  public static void checkFormat(Setting root, int newest) {
    root.find("format")
        .filter(format -> format.whole(1, Integer.MAX_VALUE) > newest)
        .ifPresent(
            format -> {
              throw format.error(
                  format.text() + " needs a newer Replan; this one reads up to format " + newest);
            });
  }

  private static InputException syntaxError(MarkedYAMLException e, String source) {
    String problem = String.valueOf(e.getProblem()).replaceAll("\\p{Cntrl}", " ");
    if (problem.contains("\\t(TAB)")) {
      problem = "YAML is indented with spaces, and this line has a tab";
    }
    Mark context = e.getContextMark();
    if (context != null && String.valueOf(e.getContext()).contains("an alias")) {
      problem = "a pattern that starts with * needs quotes, as in \"*.pddl\"";
    }
    if (context != null && problem.equals("could not find expected ':'")) {
      String cause = "expected 'key: value', with a space after the colon";
      return new InputException(source, context.getLine() + 1, "not valid YAML: " + cause);
    }
    Mark mark = e.getProblemMark() != null ? e.getProblemMark() : context;
    if (mark == null) {
      return new InputException(source, "not valid YAML: " + problem);
    }
    if (context != null && context.getLine() != mark.getLine()) {
      problem += " (" + e.getContext() + " that starts on line " + (context.getLine() + 1) + ")";
    }
    return new InputException(source, mark.getLine() + 1, "not valid YAML: " + problem);
  }
}
