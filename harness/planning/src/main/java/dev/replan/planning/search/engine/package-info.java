/**
 * What every search is put together from: the state registry, open lists, budgets, and the
 * algorithms that know nothing of tasks.
 */
@NullMarked
package dev.replan.planning.search.engine;

import org.jspecify.annotations.NullMarked;
