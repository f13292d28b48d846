package dev.replan.lab.catalog;

import dev.replan.config.Checksums;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.Player;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells builds apart by the contents of their classes and resources. Time stamps, documents and the
 * choice of a jar or a folder make no difference.
 */
public final class CodeFingerprint {
  private static final int DIGITS = 12;
  private static final String OWN_FOLDER = "dev/replan";
  private static final ClassLoader OWN_LOADER = CodeFingerprint.class.getClassLoader();

  /** What only starts episodes, keeps them or reports on them. */
  private static final Pattern AROUND_EPISODES =
      Pattern.compile(OWN_FOLDER + "/(cli|report|benchmarks|lab/(?!experiment/)\\w+)/.*");

  /** A loader keeps the classes that it has read, whatever happens to their files afterwards. */
  private static final Map<Class<?>, String> PLUGINS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private static @Nullable String replan;

  private CodeFingerprint() {}

  /** Returns the fingerprint of those parts of Replan that can affect an episode. */
  public static synchronized String replan() {
    if (replan == null) {
      replan = ofReplan(ownRoots());
    }
    return replan;
  }

  /**
   * Returns the fingerprint of the plugins that some objects rest on, or "" if all are Replan's
   * own.
   */
  public static String plugins(@Nullable Object... parts) {
    Set<String> each = new TreeSet<>();
    for (Object part : parts) {
      if (part != null && isPlugin(part)) {
        each.add(PLUGINS.computeIfAbsent(part.getClass(), CodeFingerprint::ofPlugin));
      }
    }
    return String.join("+", each);
  }

  /** Returns the fingerprint of the plugins behind an agent and its planner. */
  public static String of(Player player, Catalog catalog) {
    BoundedPlanner bounded = player.planner();
    return plugins(
        player.agent(),
        catalog.agents().get(player.agent().name()),
        bounded == null ? null : bounded.planner());
  }

  /**
   * Returns the fingerprint of the plugins behind a world, whose own class may be one of the kit's.
   */
  public static String of(World world, Catalog catalog) {
    return plugins(
        world,
        catalog.worldKinds().stream()
            .filter(kind -> kind.name().equals(world.kind()))
            .findFirst()
            .orElse(null));
  }

  public static boolean isPlugin(Object part) {
    Class<?> type = part.getClass();
    return !type.getName().startsWith("dev.replan.") || !OWN_LOADER.equals(type.getClassLoader());
  }

  static String ofReplan(List<Path> roots) {
    return digest(
        roots.stream()
            .map(
                root ->
                    new CodeArchive(
                        root,
                        name ->
                            name.startsWith(OWN_FOLDER)
                                && !AROUND_EPISODES.matcher(name).matches()))
            .toList());
  }

  /** Takes the class's jar, and those beside it that it may use, directly or through another. */
  private static String ofPlugin(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      return type.getName().replaceFirst("\\$.*", "");
    }
    Path home = path(source.getLocation());
    List<CodeArchive> used = new ArrayList<>(List.of(new CodeArchive(home, name -> true)));
    List<CodeArchive> others = new ArrayList<>();
    if (type.getClassLoader() instanceof URLClassLoader loader) {
      Arrays.stream(loader.getURLs())
          .map(CodeFingerprint::path)
          .filter(file -> !file.equals(home))
          .forEach(file -> others.add(new CodeArchive(file, name -> true)));
    }
    for (int i = 0; i < used.size(); i++) {
      List<CodeArchive> reached = others.stream().filter(used.get(i)::mayUse).toList();
      used.addAll(reached);
      others.removeAll(reached);
    }
    return digest(used);
  }

  private static String digest(List<CodeArchive> archives) {
    Set<String> lines = new TreeSet<>();
    archives.forEach(archive -> archive.sums().forEach((name, sum) -> lines.add(name + " " + sum)));
    return Checksums.of(String.join("\n", lines)).substring(0, DIGITS);
  }

  /** Returns the jars or folders of Replan's modules. */
  private static List<Path> ownRoots() {
    try {
      List<Path> roots = new ArrayList<>();
      for (URL folder : Collections.list(OWN_LOADER.getResources(OWN_FOLDER))) {
        roots.add(
            folder.openConnection() instanceof JarURLConnection jar
                ? path(jar.getJarFileURL())
                : path(folder).resolve("../..").normalize());
      }
      return roots;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path path(URL location) {
    try {
      return Path.of(location.toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("a jar has no path: " + location, e);
    }
  }
}
