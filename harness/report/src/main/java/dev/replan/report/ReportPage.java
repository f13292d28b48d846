package dev.replan.report;

import static j2html.TagCreator.a;
import static j2html.TagCreator.b;
import static j2html.TagCreator.button;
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
import static j2html.TagCreator.span;
import static j2html.TagCreator.template;
import static j2html.TagCreator.text;

import com.google.gson.Gson;
import dev.replan.config.TextFiles;
import dev.replan.report.Contents.Part;
import dev.replan.report.Filters.FilterMenu;
import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.page.Pages;
import dev.replan.report.section.ChosenEpisodes;
import dev.replan.report.section.Section;
import dev.replan.report.section.Words;
import j2html.tags.DomContent;
import j2html.tags.specialized.SectionTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out {@code report.html}. */
final class ReportPage {
  private static final String ASK = "Ask";
  private static final List<String> SCRIPTS =
      List.of("downloads", "student", "verdict", "episodes", "ask", "report", "commands");

  private final String name;
  private final BlockHtml blocks;

  /** Takes the files of the unfiltered blocks, which the page offers for download. */
  ReportPage(String name, Map<String, byte[]> files) {
    this.name = name;
    blocks = new BlockHtml(files);
  }

  String render(Filters filters, PageOutline layout) {
    ChosenEpisodes everything = filters.everything();
    List<FilterMenu> menus = filters.menus();
    return page(
        scope(everything.data()),
        fixed(layout.answer()),
        nav(
            div(
                    each(menus, ReportPage::filter),
                    span(b("Exploratory view"), button("Reset").withId("reset"))
                        .withId("chosen")
                        .isHidden())
                .withClass("menus"),
            links(Stream.concat(Stream.of(ASK), layout.body().stream().map(Section::title)))),
        ask(everything),
        each(layout.filtered(), part -> filtered(part, filters)),
        each(layout.closing(), this::fixed),
        Pages.data(PageEpisodes.of(everything.total().contest(), menus)).withId("episodes"));
  }

  /** Lays out a page without filters. */
  String render(String scope, List<Section> sections) {
    List<Section> body = sections.subList(1, sections.size());
    return page(
        scope,
        fixed(sections.get(0)),
        nav(links(body.stream().map(Section::title))),
        each(body, this::fixed));
  }

  private String page(String scope, DomContent... content) {
    return Pages.page(
        name + " – Replan report",
        TextFiles.resource(ReportPage.class, "report.css"),
        SCRIPTS.stream().map(stem -> TextFiles.resource(ReportPage.class, stem + ".js")).toList(),
        header(h1(name), p(scope).withClass("quiet")),
        main(
            noscript(p("The filters and downloads need JavaScript.").withClass("note")),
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

  /** The page's script fills it in. It starts with the rivals of the report's own figures. */
  private static DomContent ask(ChosenEpisodes everything) {
    List<String> agents = List.copyOf(everything.total().byAgent().keySet());
    Stream<DomContent> pickers =
        everything.rivals().stream()
            .flatMap(
                pair ->
                    Stream.of(
                        menu("agent", "Agent", agents, agents.indexOf(pair.first())),
                        menu("against", "Against", agents, agents.indexOf(pair.second()))));
    return section(
            h2(ASK),
            div(each(pickers)).withClass("menus"),
            div().withClass("remarks"),
            div().withClass("view").attr("aria-live", "polite"))
        .withId(slug(ASK));
  }

  private static DomContent filter(FilterMenu filter) {
    List<String> choices = Stream.concat(Stream.of("all"), filter.choices().stream()).toList();
    return menu(filter.id(), filter.label(), choices, 0);
  }

  /** The id is also the menu's key in the address. */
  private static DomContent menu(String id, String label, List<String> choices, int chosen) {
    Stream<DomContent> options =
        IntStream.range(0, choices.size())
            .mapToObj(i -> option(choices.get(i)).withValue("" + i).withCondSelected(i == chosen));
    return label(
        text(label),
        select(each(options))
            .withId(id)
            .withName(id)
            .withData("label", label)
            .attr("autocomplete", "off"));
  }

  private static DomContent links(Stream<String> titles) {
    Stream<DomContent> links =
        titles.map(title -> a(title).withHref("#" + slug(title)).withData("section", slug(title)));
    return div(each(links)).withClass("links");
  }

  private SectionTag fixed(Section section) {
    return section(h2(section.title()), div(blocks.of(section.blocks())).withClass("view"))
        .withId(slug(section.title()));
  }

  private DomContent filtered(Part part, Filters filters) {
    List<String> followed = filters.followed();
    var unsaved = new BlockHtml(Map.of());
    return fixed(part.section())
        .withData(
            "follows", new Gson().toJson(part.classOnly() ? followed.subList(0, 1) : followed))
        .with(
            each(
                part.variants().entrySet(),
                variant ->
                    template(unsaved.of(variant.getValue()))
                        .withData("setting", variant.getKey())));
  }

  private static String slug(String title) {
    return title.toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", "-");
  }
}
