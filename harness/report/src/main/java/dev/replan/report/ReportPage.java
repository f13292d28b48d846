package dev.replan.report;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.header;
import static j2html.TagCreator.label;
import static j2html.TagCreator.main;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.noscript;
import static j2html.TagCreator.option;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.select;
import static j2html.TagCreator.template;
import static j2html.TagCreator.text;

import dev.replan.config.TextFiles;
import dev.replan.report.Contents.Part;
import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.page.Pages;
import dev.replan.report.section.Section;
import dev.replan.report.section.Words;
import j2html.tags.DomContent;
import j2html.tags.specialized.SectionTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Lays out {@code report.html}. It holds totals only, for each setting of the filters, so its size
 * does not grow with the number of episodes.
 */
final class ReportPage {
  private static final String ECHARTS =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

  private ReportPage() {}

  static String render(String name, Dataset episodes, Filters filters, PageOutline layout) {
    return page(
        name,
        scope(episodes),
        fixed(layout.answer()),
        nav(
            each(filters.filters(), ReportPage::filter),
            div(each(layout.body(), ReportPage::link))),
        each(layout.filtered(), ReportPage::filtered),
        each(layout.closing(), ReportPage::fixed));
  }

  /** Lays out a page without filters. */
  static String render(String name, String scope, List<Section> sections) {
    return page(name, scope, each(sections, ReportPage::fixed));
  }

  private static String page(String name, String scope, DomContent... content) {
    return Pages.page(
        name + " – Replan report",
        TextFiles.resource(ReportPage.class, "report.css"),
        List.of(
            TextFiles.resource(ReportPage.class, ECHARTS),
            TextFiles.resource(ReportPage.class, "charts.js"),
            TextFiles.resource(ReportPage.class, "report.js")),
        header(h1(name), p(scope).withClass("quiet")),
        main(
            noscript(p("The charts and filters need JavaScript.").withClass("note")),
            each(content)));
  }

  private static String scope(Dataset episodes) {
    List<String> counts = new ArrayList<>();
    counts.add(Words.count(episodes.size(), "episode"));
    counts.add(Words.count(episodes.agents().size(), "agent"));
    if (episodes.has(Column.MAP)) {

      counts.add(Words.count(episodes.mapCount(), "map"));
    }
    return "Replan report · " + String.join(" · ", counts);
  }

  private static DomContent filter(Filters.FilterMenu filter) {
    List<String> choices = filter.choices();
    if (choices.isEmpty()) {
      return text("");
    }
    DomContent options =
        each(
            IntStream.rangeClosed(0, choices.size())
                .mapToObj(i -> option(i == 0 ? "all" : choices.get(i - 1)).withValue("" + i)));
    return label(text(filter.label()), select(options).withId(filter.id()));
  }

  private static DomContent link(Section section) {
    return a(section.title()).withHref("#" + slug(section.title()));
  }

  private static SectionTag fixed(Section section) {
    return section(h2(section.title()), div(BlockHtml.of(section.blocks())).withClass("view"))
        .withId(slug(section.title()));
  }

  private static DomContent filtered(Part part) {
    return fixed(part.section())
        .withCondClass(part.classOnly(), "by-class")
        .with(
            each(
                part.variants().entrySet(),
                variant ->
                    template(BlockHtml.of(variant.getValue()))
                        .withData("setting", variant.getKey())));
  }

  private static String slug(String title) {
    return title.toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", "-");
  }
}
