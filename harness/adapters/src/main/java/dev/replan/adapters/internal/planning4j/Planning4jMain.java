package dev.replan.adapters.internal.planning4j;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes one call to a Planning4J planner and writes its plan, if it has one, to a file.
 *
 * <p>Planning4J is under the GPL and in no public repository, so it is reached by reflection. It
 * runs in a JVM of its own, where the limits hold and its old libraries meet none of Replan's. This
 * class therefore uses nothing but the JDK.
 */
public final class Planning4jMain {
  /** Starts the line that says what went wrong. */
  public static final String FAULT = "Planning4J: ";

  private static final String ROOT = "cz.cuni.amis.planning4j.";
  private static final String ITSIMPLE = "external.impl.itsimple.";

  private Planning4jMain() {}

  /**
   * Takes DOMAIN PROBLEM PLAN, then {@code class NAME}, {@code pack NAME} or {@code installed NAME
   * FOLDER}.
   */
  public static void main(String[] args) {
    int exit = 1;
    try {
      Object planner =
          switch (args[3]) {
            case "class" -> ownPlanner(args[4]);
            case "pack" -> packedPlanner(args[4]);
            default -> installedPlanner(args[4], new File(args[5]));
          };
      Optional<List<String>> plan = plan(planner, new File(args[0]), new File(args[1]));
      if (plan.isPresent()) {
        Files.write(Path.of(args[2]), plan.get());
      }
      exit = 0;
    } catch (ClassNotFoundException | NoClassDefFoundError e) {
      System.out.println(
          FAULT + "no jar in the planning4j folder holds the class " + e.getMessage());
    } catch (InvocationTargetException e) {
      System.out.println(FAULT + summary(e));
      e.printStackTrace(System.out);
    } catch (ReflectiveOperationException | IOException e) {
      System.out.println(FAULT + e);
    }
    // Planning4J leaves threads running.
    System.exit(exit);
  }

  static Object ownPlanner(String name) throws ReflectiveOperationException {
    Class<?> planner = Class.forName(name);
    if (!type("IPlanner").isAssignableFrom(planner)) {
      throw new InstantiationException(name + " does not implement " + ROOT + "IPlanner");
    }
    return planner.getConstructor().newInstance();
  }

  private static Object packedPlanner(String name) throws ReflectiveOperationException {
    Object list = plannerList("getPlannerListManager");
    Object information = information(list, name);
    File folder = new File("").getAbsoluteFile();
    type(ITSIMPLE + "PlannerListManager")
        .getMethod("extractAndPreparePlanner", File.class, information.getClass())
        .invoke(list, folder, information);
    return externalPlanner(information, folder);
  }

  private static Object installedPlanner(String name, File folder)
      throws ReflectiveOperationException {
    return externalPlanner(
        information(plannerList("getInstalledPlannerListManager"), name), folder);
  }

  private static Object plannerList(String getter) throws ReflectiveOperationException {
    return type("external.plannerspack.PlannersPackUtils").getMethod(getter).invoke(null);
  }

  private static Object information(Object list, String name) throws ReflectiveOperationException {
    return type(ITSIMPLE + "SimplePlannerListManager")
        .getMethod("getPlannerByNameChecked", String.class)
        .invoke(list, name);
  }

  private static Object externalPlanner(Object information, File programs)
      throws ReflectiveOperationException {
    Object executor =
        type(ITSIMPLE + "ItSimplePlannerExecutor")
            .getConstructor(information.getClass(), File.class, File.class)
            .newInstance(information, programs, new File("").getAbsoluteFile());
    return type("external.ExternalPlanner")
        .getConstructor(type("external.IExternalPlannerExecutor"))
        .newInstance(executor);
  }

  /** Planning4J turns text into whatever a planner takes, but a file into nothing else. */
  private static Object ask(Object planner, File domain, File problem)
      throws ReflectiveOperationException, IOException {
    Class<?> utilities = type("utils.Planning4JUtils");
    Class<?> takes = (Class<?>) type("IPlanner").getMethod("getDomainClass").invoke(planner);
    if (takes.getSimpleName().contains("File")) {
      return utilities
          .getMethod("planPDDL", type("IPlanner"), File.class, File.class)
          .invoke(null, planner, domain, problem);
    }
    return utilities
        .getMethod("planPDDL", type("IPlanner"), String.class, String.class)
        .invoke(
            null, planner, Files.readString(domain.toPath()), Files.readString(problem.toPath()));
  }

  static Optional<List<String>> plan(Object planner, File domain, File problem)
      throws ReflectiveOperationException, IOException {
    Object result = ask(planner, domain.getAbsoluteFile(), problem.getAbsoluteFile());
    if (!(Boolean) type("IPlanningResult").getMethod("isSuccess").invoke(result)) {
      printConsoleOutput(result);
      return Optional.empty();
    }
    Method name = type("ActionDescription").getMethod("getName");
    Method parameters = type("ActionDescription").getMethod("getParameters");
    List<String> steps = new ArrayList<>();
    for (Object step : (List<?>) type("IPlanningResult").getMethod("getPlan").invoke(result)) {
      StringBuilder text = new StringBuilder("(").append(name.invoke(step));
      ((List<?>) parameters.invoke(step)).forEach(word -> text.append(' ').append(word));
      steps.add(text.append(')').toString());
    }
    return Optional.of(steps);
  }

  /**
   * Planning4J reports a syntax error as it does an unsolvable task; the program's words differ.
   */
  private static void printConsoleOutput(Object result) throws ReflectiveOperationException {
    for (Method method : result.getClass().getMethods()) {
      if (method.getName().equals("getConsoleOutput") && method.trySetAccessible()) {
        System.out.println(method.invoke(result));
      }
    }
  }

  /** Returns the innermost cause's first line, which is what a user is shown. */
  static String summary(Throwable fault) {
    return fault.getCause() == null
        ? fault.toString().lines().findFirst().orElse("")
        : summary(fault.getCause());
  }

  private static Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName(ROOT + name);
  }
}
