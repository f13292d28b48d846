// Saves tables and figures from the page itself. A button names its file, and the element after it holds the
// content. An SVG file is put together from the drawings on the page.
/* exported tableButton, figureButton */
/* global html, svg */

/** @param {string} name @param {string[][]} rows */
function tableButton(name, rows) {
  // A spreadsheet would run a name that starts like a formula.
  const guard = (/** @type {string} */ text) =>
    /^\s*[-=+@]/.test(text) && !/^-[\d.]+$/.test(text) ? `'${text}` : text;
  const quote = (/** @type {string} */ text) => (/[",\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const csv = rows.map((row) => row.map(guard).map(quote).join(",") + "\n").join("");
  return html("div", { class: "downloads" }, [
    html("button", { "data-file": `${name}.csv` }, ["CSV"]),
    html("script", { type: "application/json" }, [JSON.stringify(csv)]),
  ]);
}

/** @param {string} name */
function figureButton(name) {
  return html("div", { class: "downloads" }, [html("button", { "data-file": `${name}.svg` }, ["SVG"])]);
}

(() => {
  /** @param {HTMLElement} figure */
  function drawn(figure) {
    const { width = "", height = "" } = figure.dataset;
    const file = svg("svg", { width, height, viewBox: `0 0 ${width} ${height}`, style: "background: white" }, [
      svg("desc", {}, [figure.querySelector("figcaption")?.textContent ?? ""]),
      ...[...figure.querySelectorAll("svg")].map((drawing) => drawing.cloneNode(true)),
    ]);
    return new XMLSerializer().serializeToString(file);
  }

  /** @param {HTMLElement} button @param {string} name */
  function content(button, name) {
    if (name.endsWith(".svg")) return drawn(/** @type {HTMLElement} */ (button.closest("figure")));
    const text = JSON.parse(button.nextElementSibling?.textContent ?? "");
    return name.endsWith(".pdf") ? Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)) : text;
  }

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement && target.dataset.file)) return;
    const name = target.dataset.file;
    const href = URL.createObjectURL(new Blob([content(target, name)]));
    const download = target.closest(".exploratory") ? `exploratory-${name}` : name;
    html("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
})();
