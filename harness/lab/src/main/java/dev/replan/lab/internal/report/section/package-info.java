/** The report's sections: what each says, whatever the format. */
@NullMarked
package dev.replan.lab.internal.report.section;

import org.jspecify.annotations.NullMarked;
