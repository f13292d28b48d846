// Puts the run's folder into the commands. The file names no path, so it comes from the page's own address.

(() => {
  const field = document.querySelector("#run-folder");
  if (!(field instanceof HTMLInputElement)) return;
  const START = "replan replay ";
  const commands = [...document.querySelectorAll(".command code")]
    .map((code) => ({ code, line: code.textContent ?? "" }))
    .filter(({ line }) => line.startsWith(`${START}. `));

  /** Quotes a path for a POSIX shell or, if it is one of Windows, for that. @param {string} path @returns {string} */
  function word(path) {
    if (/^[\w./:]+(-[\w./:]*)*$/.test(path)) return path;
    if (/^([A-Za-z]:|\/\/|\\\\)/.test(path)) return `"${path}"`;
    if (path.startsWith("~/")) return `~/${word(path.slice(2) || ".")}`;
    return `'${path.replace(/^[-@]/, "./$&").replaceAll("'", "'\\''")}'`;
  }

  /** @param {string} folder */
  function show(folder) {
    for (const { code, line } of commands) {
      code.textContent = START + word(folder || ".") + line.slice(START.length + 1);
    }
  }

  field.addEventListener("input", () => show(field.value));
  if (field.hasAttribute("data-here") && location.protocol === "file:") {
    const path = decodeURIComponent(location.pathname.replace(/\/[^/]*$/, "")).replace(/^\/(?=[A-Za-z]:)/, "");
    const folder = (location.host ? `//${location.host}` : "") + path;
    field.value = folder;
    show(folder);
  }
})();
