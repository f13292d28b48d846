package dev.replan.adapters.protocol;

/** A way to ask one program, one message at a time. */
@FunctionalInterface
public interface Channel {
  /**
   * Sends a message and waits for its answer.
   *
   * @throws ProgramFault if none comes
   */
  Reply ask(Message message);
}
