package dev.replan.worlds;

/**
 * A rule of a world that outranks an agent's own logic, such as the paper's H1 and H2.
 *
 * @param name the key that switches it on or off in an agent's definition
 * @param basic whether agents that take {@link Reflexes#BASIC} follow it
 */
public record Reflex(String name, boolean basic) {}
