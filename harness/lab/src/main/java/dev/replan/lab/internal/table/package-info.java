/** Tables and their file formats. */
@NullMarked
package dev.replan.lab.internal.table;

import org.jspecify.annotations.NullMarked;
