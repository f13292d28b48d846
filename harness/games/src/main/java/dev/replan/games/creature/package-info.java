/** An animal that explores, eats and sleeps by a hierarchical task network. */
@NullMarked
package dev.replan.games.creature;

import org.jspecify.annotations.NullMarked;
