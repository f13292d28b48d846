/** The report's sections: what each says, whatever the format. */
@NullMarked
package dev.replan.report.section;

import org.jspecify.annotations.NullMarked;
