/** The commands: each parses its arguments, calls the lab and prints. */
@NullMarked
package dev.replan.cli;

import org.jspecify.annotations.NullMarked;
