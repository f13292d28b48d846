package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallLimits;
import dev.replan.adapters.internal.process.SearchPath;
import dev.replan.adapters.protocol.Channel;
import dev.replan.adapters.protocol.Dialogue;
import dev.replan.adapters.protocol.ProgramFault;
import dev.replan.adapters.protocol.ProtocolAgent;
import dev.replan.config.OutsideCode;
import dev.replan.config.Setting;
import dev.replan.planning.Budget;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An agent in another process, which a definition with a {@code command} names. */
public final class ProgramAgent implements ProtocolAgent {
  private static final Duration USUAL_TIME_LIMIT = Duration.ofSeconds(30);

  @Override
  public List<String> options() {
    return List.of(
        "command",
        "environment",
        "files",
        "time-limit",
        "start-limit",
        "memory-limit",
        "output-limit");
  }

  @Override
  public Agent configure(Setting definition) {
    Setting words = definition.get("command");
    Command command =
        new CommandReader(definition.entries(), SearchPath.system()).readLiving(name());
    LimitSettings settings = LimitSettings.read(definition.entries());
    Budget budget =
        definition.find("time-limit").isPresent()
            ? Budget.unlimited()
            : Budget.unlimited().withTime(USUAL_TIME_LIMIT);
    // Its user expects it to find a model beside the experiment file.
    Path home = words.folder().toAbsolutePath();
    SessionPool pool = new SessionPool("agent", command, settings, Optional.of(home));
    return new Defined(command, home, settings.within(budget), pool);
  }

  @Override
  public void run(Episode episode) {
    throw new IllegalStateException("an agent in another process needs a 'command'");
  }

  private record Defined(Command words, Path home, CallLimits limits, SessionPool pool)
      implements ProtocolAgent, OutsideCode {
    @Override
    public void run(Episode episode) {
      Session session = episode.within(pool.startLimit(), pool::borrow);
      Channel channel =
          message ->
              episode.within(limits.nanos(), () -> session.ask(message, limits, "time-limit"));
      boolean sound = false;
      try {
        Dialogue.play(episode, channel, Dialogue.Impossible.IS_A_FAULT);
        sound = true;
      } catch (ProgramFault fault) {
        throw session.abort(fault);
      } finally {
        if (!sound) {
          session.kill();
        }
        pool.giveBack(session);
      }
    }

    @Override
    public Optional<String> missing() {
      return words.missing();
    }

    @Override
    public String command() {
      return words.shown();
    }

    @Override
    public Map<String, String> checksums() {
      return PlannerCode.checksums(words, Set.of(home));
    }

    @Override
    public Optional<String> start() {
      return pool.start();
    }

    @Override
    public void stop() {
      pool.stop();
    }
  }
}
