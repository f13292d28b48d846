/** The seeded stream of changes that disturbs a world. */
@NullMarked
package dev.replan.worlds.internal.interference;

import org.jspecify.annotations.NullMarked;
