/** The paper's tables beside ours. */
@NullMarked
package dev.replan.lab.internal.paper;

import org.jspecify.annotations.NullMarked;
