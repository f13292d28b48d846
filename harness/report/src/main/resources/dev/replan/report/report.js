// Keeps the reader's view in the address, and shows each section for that view.
/* global html, PageEpisodes, answerQuestion */

(() => {
  const bar = document.querySelector("nav");
  const ask = document.querySelector("#ask");
  if (!bar) return;
  // The bar's height changes with the width of the window, and headings must land below it.
  const clearBar = () => (document.documentElement.style.scrollPaddingTop = `${bar.offsetHeight + 8}px`);
  new ResizeObserver(clearBar).observe(bar);
  clearBar();
  if (!ask) return;

  const filters = [...bar.querySelectorAll("select")];
  const agents = [...ask.querySelectorAll("select")];
  const menus = [...filters, ...agents];
  const episodes = new PageEpisodes(JSON.parse(document.querySelector("#episodes")?.textContent ?? ""));
  const isChanged = (/** @type {HTMLSelectElement} */ menu) => !menu.selectedOptions[0].defaultSelected;
  const choice = (/** @type {HTMLSelectElement} */ menu) => menu.selectedOptions[0].textContent ?? "";
  const describe = (/** @type {HTMLSelectElement[]} */ some) =>
    some.map((menu) => `${menu.dataset.label}: ${choice(menu)}`).join(", ");
  const note = (/** @type {string} */ text) => html("p", { class: "note" }, [text]);

  /** @param {string[][]} more */
  const address = (...more) =>
    "#" + new URLSearchParams([...menus.filter(isChanged).map((menu) => [menu.name, choice(menu)]), ...more]);

  /**
   * Returns what shows a section for the filters. Its variants were made with the report, for the filters that
   * it names; a variant's key holds their positions, without the zeros at the end.
   * @param {HTMLElement} section
   */
  function prepare(section) {
    const view = /** @type {Element} */ (section.querySelector(".view"));
    const remarks = view.insertAdjacentElement("beforebegin", html("div"));
    const unfiltered = [...view.childNodes];
    const variants = new Map([...section.querySelectorAll("template")].map((each) => [each.dataset.setting, each]));
    const followed = JSON.parse(section.dataset.follows ?? "").map((/** @type {string} */ id) =>
      filters.find((filter) => filter.id === id),
    );
    let filtered = "";
    return () => {
      if (filtered === describe(filters.filter(isChanged))) return;
      filtered = describe(filters.filter(isChanged));
      const key = followed.map((/** @type {HTMLSelectElement=} */ filter) => filter?.selectedIndex ?? 0);
      const variant = variants.get(key.join("/").replace(/(\/0)+$/, ""))?.content.cloneNode(true);
      const applied = filters.filter((filter) => isChanged(filter) && followed.includes(filter));
      const ignored = filters.filter((filter) => isChanged(filter) && !followed.includes(filter));
      view.replaceChildren(...(applied.length > 0 ? [variant ?? note("No episode is selected.")] : unfiltered));
      section.classList.toggle("exploratory", applied.length > 0);
      const unfollowed = ignored.map((filter) => filter.dataset.label).join(" or ");
      remarks?.replaceChildren(
        ...(applied.length > 0 ? [note(`Exploratory view. ${describe(applied)}.`)] : []),
        ...(ignored.length > 0 ? [note(`Not filtered by ${unfollowed}. “Ask” follows every filter.`)] : []),
      );
    };
  }

  const sections = [...document.querySelectorAll("section")].filter((each) => each.dataset.follows).map(prepare);
  let shown = "";

  const show = () => {
    if (shown === address()) return;
    shown = address();
    const chosen = menus.some(isChanged);
    const where = describe(filters.filter(isChanged)) || "All episodes";
    const warning = `Exploratory view. ${where}. Among many views, some show a difference by chance.`;
    const positions = (/** @type {HTMLSelectElement[]} */ some) => some.map((menu) => menu.selectedIndex);
    ask.classList.toggle("exploratory", chosen);
    ask.querySelector(".remarks")?.replaceChildren(...(chosen ? [note(warning)] : []));
    ask.querySelector(".view")?.replaceChildren(...answerQuestion(episodes, positions(filters), positions(agents)));
    sections.forEach((update) => update());
    bar.querySelector("#chosen")?.toggleAttribute("hidden", !chosen);
    bar.querySelectorAll("a").forEach((link) => (link.hash = address(["section", link.dataset.section ?? ""])));
    clearBar();
  };

  const followAddress = () => {
    const wanted = new URLSearchParams(location.hash.slice(1));
    for (const menu of menus) {
      const options = [...menu.options];
      const named = options.filter((option) => option.textContent === wanted.get(menu.name)).at(-1);
      menu.selectedIndex = (named ?? options.find((option) => option.defaultSelected))?.index ?? 0;
    }
    show();
    const section = wanted.get("section");
    if (section) document.getElementById(section)?.scrollIntoView();
  };

  const keepView = () => {
    history.pushState(null, "", address());
    show();
  };

  menus.forEach((menu) => menu.addEventListener("change", keepView));
  bar.querySelector("#reset")?.addEventListener("click", () => {
    menus.forEach((menu) => [...menu.options].forEach((option) => (option.selected = option.defaultSelected)));
    keepView();
    menus[0].focus({ preventScroll: true });
  });
  // A link to the present address changes nothing, so no event would follow.
  bar.querySelectorAll("a").forEach((link) =>
    link.addEventListener("click", () => document.getElementById(link.dataset.section ?? "")?.scrollIntoView()),
  );
  window.addEventListener("hashchange", followAddress);
  followAddress();
})();
