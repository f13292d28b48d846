/** Searches a maze for walks to the goal, with the pushes that they need. */
@NullMarked
package dev.replan.worlds.internal.route;

import org.jspecify.annotations.NullMarked;
