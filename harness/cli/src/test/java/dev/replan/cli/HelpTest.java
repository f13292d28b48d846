package dev.replan.cli;

import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  static Stream<String> commands() {
    return below(ReplanCommand.tree());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandHasAnExampleOfItsOwnAndAVersion(String command) {
    Invocation help = replan((Object[]) (command + " --help").split(" "));

    assertThat(help.exit()).isZero();
    assertThat(help.out().substring(help.out().indexOf("Example:"))).contains("replan " + command);
    assertThat(replan((Object[]) (command + " --version").split(" ")).out()).startsWith("replan ");
  }

  @Test
  void quickHelpIsThatOfTheWholeTree() {
    assertThat(replan("--help").out()).isEqualTo(ReplanCommand.tree().getUsageMessage());
  }

  @Test
  void misspeltCommandGetsASuggestion() {
    Invocation typo = replan("reproduse");

    assertThat(typo.exit()).isEqualTo(2);
    assertThat(typo.err()).contains("replan reproduce");
  }

  private static Stream<String> below(CommandLine parent) {
    return parent.getSubcommands().values().stream()
        .flatMap(child -> Stream.concat(Stream.of(name(child)), below(child)));
  }

  private static String name(CommandLine command) {
    return command.getCommandSpec().qualifiedName().substring("replan ".length());
  }
}
