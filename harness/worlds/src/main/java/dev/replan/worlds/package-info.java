/** What a world and an agent are, for those who add one. */
@NullMarked
package dev.replan.worlds;

import org.jspecify.annotations.NullMarked;
