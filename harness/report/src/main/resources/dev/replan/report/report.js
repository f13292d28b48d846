// Draws the report's charts, and swaps in each section's variant when a filter changes.
/* global echarts, chartOptions */

(() => {
  const resized = new ResizeObserver((entries) =>
    entries.forEach((entry) => echarts.getInstanceByDom(entry.target)?.resize()),
  );

  /** @param {Element} view @returns {NodeListOf<HTMLElement>} */
  const chartsIn = (view) => view.querySelectorAll(".chart");

  /** @param {Element} view */
  function draw(view) {
    chartsIn(view).forEach((box) => {
      const panel = JSON.parse(box.nextElementSibling?.textContent ?? "");
      const chart = echarts.init(box, null, { renderer: "svg" });
      chart.setOption(chartOptions[box.dataset.kind ?? ""](panel));
      resized.observe(box);
    });
  }

  /** Returns the class filter's position and then each factor's, without the zeros at the end. */
  function setting() {
    const positions = [...document.querySelectorAll("select")].map((filter) => filter.value);
    return [...(document.querySelector("select#class") ? [] : ["0"]), ...positions].join("/").replace(/(\/0)+$/, "");
  }

  /**
   * Returns what shows the section's variant for the filters.
   * @param {HTMLElement} section
   */
  function prepare(section) {
    const view = /** @type {Element} */ (section.querySelector(".view"));
    const unfiltered = document.createElement("template");
    unfiltered.content.append(...view.cloneNode(true).childNodes);
    const variants = new Map(
      [...section.querySelectorAll("template")].map((each) => [each.dataset.setting, each]),
    );
    const nothing = document.createElement("template");
    nothing.content.append(
      Object.assign(document.createElement("p"), { className: "note", textContent: "No episode is selected." }),
    );
    let shown = unfiltered;
    draw(view);
    return () => {
      const key = section.classList.contains("by-class") ? setting().split("/")[0] : setting();
      const wanted = key === "0" || variants.size === 0 ? unfiltered : (variants.get(key) ?? nothing);
      if (wanted !== shown) {
        shown = wanted;
        chartsIn(view).forEach((box) => {
          resized.unobserve(box);
          echarts.dispose(box);
        });
        view.replaceChildren(wanted.content.cloneNode(true));
        draw(view);
      }
    };
  }

  const updates = [...document.querySelectorAll("section")].map(prepare);
  const update = () => updates.forEach((section) => section());
  document.addEventListener("change", update);
  // A browser may restore the filters when it reloads the page.
  window.addEventListener("pageshow", update);
})();
