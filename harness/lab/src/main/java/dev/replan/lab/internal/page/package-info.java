/** What the report and the replay share as single-file web pages. */
@NullMarked
package dev.replan.lab.internal.page;

import org.jspecify.annotations.NullMarked;
