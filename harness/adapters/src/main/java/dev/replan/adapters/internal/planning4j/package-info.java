/** The bridge to Planning4J, which is loaded only in a process of its own. */
@NullMarked
package dev.replan.adapters.internal.planning4j;

import org.jspecify.annotations.NullMarked;
