package dev.replan.worlds.episode;

import dev.replan.worlds.Agent;

/** A reference that knows more than an agent can, and whose thinking never takes time. */
public interface Oracle extends Agent {}
