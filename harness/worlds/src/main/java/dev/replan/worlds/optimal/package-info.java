/** The agent with the best possible chance in a small world with known odds. */
@NullMarked
package dev.replan.worlds.optimal;

import org.jspecify.annotations.NullMarked;
