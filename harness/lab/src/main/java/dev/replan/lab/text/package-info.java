/** Text for terminals and spreadsheets. */
@NullMarked
package dev.replan.lab.text;

import org.jspecify.annotations.NullMarked;
