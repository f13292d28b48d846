/** What a world looks like in a replay, as plain data: shapes and sprites that follow its facts. */
@NullMarked
package dev.replan.worlds.scene;

import org.jspecify.annotations.NullMarked;
