/** Finds planners, agents and worlds by name. */
@NullMarked
package dev.replan.lab.catalog;

import org.jspecify.annotations.NullMarked;
