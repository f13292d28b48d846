/** Charts as data, and their drawing as SVG files. */
@NullMarked
package dev.replan.report.figure;

import org.jspecify.annotations.NullMarked;
