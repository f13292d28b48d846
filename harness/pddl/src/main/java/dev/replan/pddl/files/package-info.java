/** Finds problems and their domains in folders, as the competitions lay them out. */
@NullMarked
package dev.replan.pddl.files;

import org.jspecify.annotations.NullMarked;
