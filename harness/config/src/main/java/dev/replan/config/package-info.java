/** Users' settings, and faults in them reported with their place. */
@NullMarked
package dev.replan.config;

import org.jspecify.annotations.NullMarked;
