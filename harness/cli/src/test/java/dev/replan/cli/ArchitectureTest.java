package dev.replan.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("dev.replan");

  @ParameterizedTest
  @CsvSource({
    "config, planning",
    "pddl, config planning",
    "adapters, worlds pddl config planning",
    "worlds, config planning",
    "maze, worlds pddl config planning",
    "games, worlds config planning",
    "pddlworlds, worlds pddl config planning",
    "lab, worlds pddl config planning",
    "report, lab worlds pddl config planning"
  })
  void aModuleUsesOnlyThoseBelowIt(String module, String below) {
    String[] allowed =
        Stream.of((module + " " + below).split(" "))
            .map(name -> "dev.replan." + name + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage(allowed[0])
        .should()
        .dependOnClassesThat(resideInAPackage("dev.replan..").and(resideOutsideOfPackages(allowed)))
        .check(CLASSES);
  }

  @Test
  void noModuleReachesIntoAnothersInternals() {
    assertThat(
            CLASSES.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(
                    use ->
                        use.getTargetClass().getName().matches("dev\\.replan\\..*\\.internal\\..*"))
                .filter(use -> !module(use.getOriginClass()).equals(module(use.getTargetClass()))))
        .isEmpty();
  }

  private static String module(JavaClass type) {
    return type.getName().split("\\.")[2];
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.replan.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void planningNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("dev.replan.planning..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("dev.replan.planning..", "java..", "org.jspecify.annotations")
        .check(CLASSES);
  }

  @Test
  void everyPackageStatesItsNullness() {
    classes()
        .that()
        .haveSimpleName("package-info")
        .should()
        .beAnnotatedWith(NullMarked.class)
        .check(CLASSES);
  }
}
