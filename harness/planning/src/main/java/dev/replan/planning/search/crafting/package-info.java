/**
 * Plans over quantities, found by working back from the goal in whole batches.
 *
 * <p>An <em>item</em> is a number in the state, or its negative, so every condition asks for at
 * least so much of an item. A <em>demand</em> holds such an amount for each item. Undoing a batch
 * of one action turns the demand after it into the demand before it, and a plan is complete when
 * the start meets the demand. The search is incomplete and proves nothing; each plan is run on the
 * task before it counts.
 */
@NullMarked
package dev.replan.planning.search.crafting;

import org.jspecify.annotations.NullMarked;
