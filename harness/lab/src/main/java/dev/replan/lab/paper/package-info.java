/** The paper's tables beside ours. */
@NullMarked
package dev.replan.lab.paper;

import org.jspecify.annotations.NullMarked;
