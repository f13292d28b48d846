package dev.replan.report.page;

import static j2html.TagCreator.body;
import static j2html.TagCreator.each;
import static j2html.TagCreator.head;
import static j2html.TagCreator.html;
import static j2html.TagCreator.link;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;
import static j2html.TagCreator.style;
import static j2html.TagCreator.title;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.replan.config.TextFiles;
import j2html.tags.DomContent;
import j2html.tags.specialized.ScriptTag;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Builds pages that hold their own styles, scripts and data, and may load nothing else. */
public final class Pages {
  private static final String POLICY =
      "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
  private static final JsonSerializer<Double> SHORT_NUMBERS =
      (value, type, context) ->
          new JsonPrimitive(BigDecimal.valueOf(value).round(new MathContext(8)));
  // Gson escapes the characters that could end a script element.
  private static final Gson JSON =
      new GsonBuilder()
          .registerTypeAdapter(Double.class, SHORT_NUMBERS)
          .registerTypeAdapter(double.class, SHORT_NUMBERS)
          .create();

  private Pages() {}

  public static String page(String title, String css, List<String> scripts, DomContent... content) {
    return "<!DOCTYPE html>\n"
        + html(
                head(
                    meta().withCharset("utf-8"),
                    meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                    meta().attr("http-equiv", "Content-Security-Policy").withContent(POLICY),
                    link().withRel("icon").withHref("data:,"),
                    title(title),
                    style(rawHtml(TextFiles.resource(Pages.class, "page.css") + css))),
                body(content)
                    .with(script(rawHtml(TextFiles.resource(Pages.class, "dom.js"))))
                    .with(each(scripts, code -> script(rawHtml(code)))))
            .withLang("en")
            .render()
        + "\n";
  }

  /** Embeds records, lists and maps for a script to read. */
  public static ScriptTag data(Object value) {
    return script(rawHtml(JSON.toJson(value))).withType("application/json");
  }
}
