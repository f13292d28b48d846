package dev.replan.lab.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "probBLOCKS-4-0.pddl, domain.pddl, p01-domain.pddl",
    "p01.pddl, p01-domain.pddl, domain.pddl",
    "p01.pddl, domain_p01.pddl, domain_p02.pddl",
    "p01-airport1-p1.pddl, p01-domain.pddl, p02-domain.pddl",
    "p01-s2-n1-l2-f50.pddl, p01-domain.pddl, domain.pddl",
    "p_3_2.pddl, domain-p_3_2.pddl, domain-p_3_3.pddl",
    "task07.pddl, domain07.pddl, domain08.pddl",
    "pfile3, domain.pddl, other.pddl",
    "instances/instance-2.pddl, domains/domain-2.pddl, domains/domain-1.pddl",
    "instances/instance-2.pddl, domain.pddl, elsewhere/domain.pddl",
    "my-domain-test.PDDL, logistics.pddl, elsewhere/domain.pddl"
  })
  void findsTheDomainAsCompetitionsNameIt(String problem, String domain, String decoy)
      throws IOException {
    write(problem, "; (define (domain no))\n(define (problem p) (:DOMAIN D))");
    write(domain, "(DEFINE(domain d))");
    write(decoy, "(define (domain d))");
    assertThat(Suite.find(List.of(folder), folder.resolve("out")))
        .singleElement()
        .satisfies(task -> assertThat(task.domain().normalize()).isEqualTo(folder.resolve(domain)));
  }

  @Test
  void namesEachTaskOnceInNaturalOrder() throws IOException {
    for (String place : List.of("a/set/", "b/set/", "a/set/.git/", "a/set/out/failed-calls/x/")) {
      write(place + "domain.pddl", "(define (domain d))");
      write(place + "p10.pddl", "(define (problem p) (:domain d))");
    }
    write("a/set/p2.pddl", "(define (problem p) (:domain d))");
    Path set = folder.resolve("a/set");
    Files.createSymbolicLink(set.resolve("loop"), set);
    List<Path> places = List.of(set, set.resolve("p2.pddl"), folder.resolve("b/set"));
    assertThat(Suite.find(places, set.resolve("out")))
        .extracting(BenchTask::name)
        .containsExactly("set/p2", "set/p10", folder + "/b/set/p10.pddl");
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
