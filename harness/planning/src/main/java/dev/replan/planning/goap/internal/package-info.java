/** The searches and analyses behind the public GOAP classes. */
@NullMarked
package dev.replan.planning.goap.internal;

import org.jspecify.annotations.NullMarked;
