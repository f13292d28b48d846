/** Charts as data, and their drawing as SVG files. */
@NullMarked
package dev.replan.lab.internal.figure;

import org.jspecify.annotations.NullMarked;
