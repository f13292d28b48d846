/** Reading text, YAML and quantities as people really write them. */
@NullMarked
package dev.replan.config.internal;

import org.jspecify.annotations.NullMarked;
