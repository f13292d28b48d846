package dev.replan.lab.catalog;

import dev.replan.config.InputException;
import dev.replan.config.TextFiles;
import dev.replan.planning.Planner;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/**
 * A user's jar. For an interface that has a file in META-INF/services it provides the classes named
 * there, and otherwise every implementation that has a constructor without arguments.
 */
final class PluginJar {
  private static final String SERVICES = "META-INF/services/";
  private static final String CLASS = ".class";

  private final Path file;
  private final ClassLoader loader;
  private final Map<String, List<String>> declared = new HashMap<>();
  private final List<Class<?>> classes = new ArrayList<>();

  private PluginJar(Path file, ClassLoader loader) {
    this.file = file;
    this.loader = loader;
  }

  static URL url(Path file) {
    try {
      return file.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new InputException(file.toString(), "this is not a usable path");
    }
  }

  static PluginJar open(Path file, ClassLoader loader) {
    PluginJar jar = new PluginJar(file, loader);
    try {
      if (Files.isDirectory(file)) {
        jar.scan(file);
      } else {
        try (FileSystem zip = FileSystems.newFileSystem(file.toRealPath())) {
          jar.scan(zip.getPath("/"));
        }
      }
    } catch (ZipException | ProviderNotFoundException e) {
      throw jar.error("this is not a jar; pack the compiled classes with 'jar --create'");
    } catch (IOException e) {
      throw jar.error(TextFiles.reason(e));
    }
    return jar;
  }

  Path file() {
    return file;
  }

  boolean extendsReplan() {
    return classes.stream().anyMatch(PluginJar::implementsReplan);
  }

  <T> List<T> instances(Class<T> service) {
    List<String> names = declared.get(service.getName());
    if (names != null) {
      return names.stream().map(name -> create(load(name), service)).toList();
    }
    List<Class<?>> candidates = classes.stream().filter(service::isAssignableFrom).toList();
    List<Class<?>> usable = candidates.stream().filter(PluginJar::needsNoArguments).toList();
    if (usable.isEmpty() && !candidates.isEmpty()) {
      throw error(candidates.get(0).getName() + " needs a constructor without arguments");
    }
    return usable.stream().map(type -> create(type, service)).toList();
  }

  private void scan(Path root) throws IOException {
    List<Path> entries;
    try (Stream<Path> walk = Files.walk(root)) {
      entries = walk.filter(Files::isRegularFile).sorted().toList();
    }
    for (Path entry : entries) {
      String name = root.relativize(entry).toString().replace('\\', '/');
      if (name.startsWith(SERVICES)) {
        declared.put(name.substring(SERVICES.length()), providers(entry));
      } else if (name.endsWith(CLASS) && !name.contains("-")) {
        consider(name.substring(0, name.length() - CLASS.length()).replace('/', '.'), entry);
      }
    }
    // A jar built with its dependencies inside repeats Replan's own classes and service files.
    declared.values().forEach(names -> names.removeIf(PluginJar::isReplansOwn));
    declared.values().removeIf(List::isEmpty);
  }

  private void consider(String name, Path entry) throws IOException {
    try {
      Class<?> type = Class.forName(name, false, loader);
      if (loader.equals(type.getClassLoader())
          && !Modifier.isAbstract(type.getModifiers())
          && !type.isAnonymousClass()
          && !type.isLocalClass()) {
        classes.add(type);
      }
    } catch (ClassNotFoundException | LinkageError e) {
      // A library often has classes that need something absent and are never used.
      if (new String(Files.readAllBytes(entry), StandardCharsets.ISO_8859_1)
          .contains("dev/replan/")) {
        throw unloadable(name, e);
      }
    }
  }

  private Class<?> load(String name) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      throw error(SERVICES + " names " + name + ", which is not in the jar");
    } catch (LinkageError e) {
      throw unloadable(name, e);
    }
  }

  private <T> T create(Class<?> type, Class<T> service) {
    if (!service.isAssignableFrom(type)) {
      throw error(type.getName() + " does not implement " + service.getName());
    }
    try {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return service.cast(constructor.newInstance());
    } catch (NoSuchMethodException e) {
      throw error(type.getName() + " needs a constructor without arguments");
    } catch (ReflectiveOperationException | LinkageError e) {
      throw unloadable(type.getName(), Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  private InputException unloadable(String name, Throwable fault) {
    if (fault instanceof UnsupportedClassVersionError) {
      return error(name + " was compiled for a newer Java; compile it with --release 17");
    }
    if (String.valueOf(fault.getMessage()).contains("wrong name")) {
      return error(name + " is in the wrong folder of the jar: " + fault.getMessage());
    }
    if (fault instanceof NoClassDefFoundError || fault instanceof ClassNotFoundException) {
      return error(name + " needs " + fault.getMessage() + "; add its jar with another --plugin");
    }
    return error(name + " cannot be made: " + fault);
  }

  private InputException error(String cause) {
    return new InputException(file.toString(), cause);
  }

  private static List<String> providers(Path entry) {
    return new ArrayList<>(
        TextFiles.read(entry, 1, '#')
            .lines()
            .map(line -> line.replaceFirst("#.*", "").strip())
            .filter(line -> !line.isEmpty())
            .distinct()
            .toList());
  }

  private static boolean isReplansOwn(String name) {
    return Planner.class.getClassLoader().getResource(name.replace('.', '/') + CLASS) != null;
  }

  private static boolean needsNoArguments(Class<?> type) {
    try {
      return Arrays.stream(type.getDeclaredConstructors())
          .anyMatch(constructor -> constructor.getParameterCount() == 0);
    } catch (LinkageError reportedWhenCreated) {
      return true;
    }
  }

  private static boolean implementsReplan(Class<?> type) {
    return (type.isInterface() && type.getName().startsWith("dev.replan."))
        || Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .anyMatch(PluginJar::implementsReplan);
  }
}
