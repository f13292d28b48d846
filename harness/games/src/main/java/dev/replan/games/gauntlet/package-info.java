/** A fight against several enemies, in which one plan takes them on in turn. */
@NullMarked
package dev.replan.games.gauntlet;

import org.jspecify.annotations.NullMarked;
