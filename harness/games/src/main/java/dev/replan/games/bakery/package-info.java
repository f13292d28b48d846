/** A kitchen, a shop and a cake: the smallest example of GOAP with counters. */
@NullMarked
package dev.replan.games.bakery;

import org.jspecify.annotations.NullMarked;
