/** The designs that ask the paper's question in many domains. */
@NullMarked
package dev.replan.lab.study;

import org.jspecify.annotations.NullMarked;
