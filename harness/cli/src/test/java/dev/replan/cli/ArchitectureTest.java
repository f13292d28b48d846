package dev.replan.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("dev.replan");

  @Test
  void importsPointDown() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("cli")
        .definedBy("dev.replan.cli..")
        .layer("lab")
        .definedBy("dev.replan.lab..")
        .layer("worlds")
        .definedBy("dev.replan.worlds..")
        .layer("adapters")
        .definedBy("dev.replan.adapters..")
        .layer("pddl")
        .definedBy("dev.replan.pddl..")
        .layer("config")
        .definedBy("dev.replan.config..")
        .layer("planning")
        .definedBy("dev.replan.planning..")
        .whereLayer("lab")
        .mayOnlyAccessLayers("worlds", "pddl", "config", "planning")
        .whereLayer("worlds")
        .mayOnlyAccessLayers("pddl", "config", "planning")
        .whereLayer("adapters")
        .mayOnlyAccessLayers("pddl", "config", "planning")
        .whereLayer("pddl")
        .mayOnlyAccessLayers("config", "planning")
        .whereLayer("config")
        .mayOnlyAccessLayers("planning")
        .check(CLASSES);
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
