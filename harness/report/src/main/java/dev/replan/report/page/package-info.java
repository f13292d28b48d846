/** What the report and the replay share as single-file web pages. */
@NullMarked
package dev.replan.report.page;

import org.jspecify.annotations.NullMarked;
