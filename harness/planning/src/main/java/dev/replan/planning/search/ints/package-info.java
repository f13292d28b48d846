/** Lists, sets and tables of plain numbers, for loops that must not allocate. */
@NullMarked
package dev.replan.planning.search.ints;

import org.jspecify.annotations.NullMarked;
