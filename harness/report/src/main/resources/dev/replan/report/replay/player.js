// The clock that all tracks share, and the controls that move it.
/* global html, Camera, Timeline, TrackView */

(async () => {
  const JUMP_SECONDS = 5;
  const control = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
  const speed = /** @type {HTMLSelectElement} */ (document.getElementById("speed"));
  /** @type {(Ending & {scene: number, tape: number})[]} The records of ReplayPage.java. */
  const tracks = JSON.parse(document.querySelector('[type="application/json"]')?.textContent ?? "");

  /** Reads JSON that is held as gzip in Base64. @param {Element} packed */
  function unpack(packed) {
    const text = atob(packed.textContent ?? "");
    const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  }

  const parts = await Promise.all([...document.querySelectorAll(".packed")].map(unpack));
  /** @type {Scene[]} */
  const scenes = tracks.map(({ scene }) => ({ ...parts[scene][0], shapes: parts[scene].slice(1) }));
  const timelines = tracks.map(({ tape }, i) => new Timeline(parts[tape], scenes[i].facts));

  // Every track's frames but its first, in one order, so that a step is one event of one agent.
  const events = timelines
    .flatMap(({ frames }, track) => frames.slice(1).map(({ time, kind }) => ({ time, kind, track })))
    .sort((a, b) => a.time - b.time);
  const length = events[events.length - 1].time;
  const views = tracks.map((track, i) => new TrackView(scenes[i], track, timelines[i], length, scrub));
  const cameras = views.map((view) => view.stage.camera);
  cameras.forEach((camera) => (camera.team = cameras));
  const frameOf = views.map(() => 0);
  let happened = 0;
  let time = 0;
  /** @type {number | null} The pending animation frame, while playing. */
  let playing = null;

  /** Shows the moment after so many events. @param {number} count @param {number} at */
  function show(count, at) {
    while (happened < count) frameOf[events[happened++].track]++;
    while (happened > count) frameOf[events[--happened].track]--;
    time = at;
    views.forEach((view, track) => view.show(frameOf[track], time, control("view").value));
    control("scrubber").value = String(time);
    control("clock").value = `${time.toFixed(2)} / ${length.toFixed(2)} s`;
  }

  /** @param {number} wanted */
  function seek(wanted) {
    const at = wanted > length - 1e-6 ? length : Math.max(0, wanted);
    const later = events.findIndex((event) => event.time > at);
    show(later < 0 ? events.length : later, at);
  }

  /** @param {number} at */
  function scrub(at) {
    pause();
    seek(at);
  }

  /** @param {number} wanted the number of events that have happened */
  function stepTo(wanted) {
    const count = Math.max(0, Math.min(events.length, wanted));
    pause();
    show(count, events[count - 1]?.time ?? 0);
  }

  function nextDrop() {
    const drops = events.flatMap(({ kind }, i) => (kind === "PLAN_DROPPED" ? [i + 1] : []));
    stepTo(drops.find((count) => count > happened) ?? drops[0] ?? happened);
  }

  function pause() {
    if (playing !== null) cancelAnimationFrame(playing);
    playing = null;
    control("play").textContent = "Play";
  }

  /** @param {number} since milliseconds, by the browser's clock */
  function play(since) {
    control("play").textContent = "Pause";
    playing = requestAnimationFrame((now) => {
      // A tab that was hidden carries on from where it was.
      seek(time + (Math.max(0, Math.min(250, now - since)) / 1000) * Number(speed.value));
      if (time < length) play(now);
      else pause();
    });
  }

  function toggle() {
    if (playing !== null) return pause();
    if (happened === events.length) stepTo(0);
    play(performance.now());
  }

  /** @param {number} by */
  function changeSpeed(by) {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  }

  /** @type {Record<string, (shift: boolean) => void>} */
  const keys = {
    " ": toggle,
    arrowleft: (shift) => (shift ? scrub(time - JUMP_SECONDS) : stepTo(happened - 1)),
    arrowright: (shift) => (shift ? scrub(time + JUMP_SECONDS) : stepTo(happened + 1)),
    home: () => stepTo(0),
    end: () => stepTo(events.length),
    d: nextDrop,
    z: (shift) => cameras[0].zoomBy(shift ? 1 / Camera.STEP : Camera.STEP),
    0: () => cameras[0].zoomBy(0),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  };

  function legend() {
    const lanes = [["act", "acting"], ["think", "thinking"], ["fail", "failed action"], ["drop", "dropped plan"]];
    /** @type {LegendEntry[]} */
    const entries = views.flatMap((view) => view.stage.legend());
    entries.push(...lanes.map(([look, meaning]) => ({ look, meaning })));
    const distinct = new Map(entries.map((entry) => [entry.meaning, entry]));
    return [...distinct.values()].map(({ meaning, look, colour = "none", symbol = "" }) =>
      html("li", {}, [html("span", { class: look, style: `--colour:${colour}` }, [symbol]), meaning]),
    );
  }

  /** Says whether the control with the focus has its own use for a key. @param {KeyboardEvent} event */
  function isTaken({ target, key, defaultPrevented }) {
    if (target instanceof HTMLSelectElement) return /^( |Arrow.*|Home|End)$/.test(key);
    return defaultPrevented || (target instanceof HTMLButtonElement && key === " ");
  }

  function followAddress() {
    const linked = parseFloat(new URLSearchParams(location.hash.slice(1)).get("t") ?? "");
    if (linked >= 0) scrub(linked);
  }

  document.addEventListener("keydown", (event) => {
    const act = keys[event.key.toLowerCase()];
    if (act && !isTaken(event) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      act(event.shiftKey);
    }
  });
  window.addEventListener("hashchange", followAddress);
  control("zoom-in").addEventListener("click", () => keys.z(false));
  control("zoom-out").addEventListener("click", () => keys.z(true));
  control("fit").addEventListener("click", () => keys[0](false));
  const drawn = views.some((view) => !view.stage.isEmpty);
  document.querySelectorAll(".if-drawn").forEach((part) => part.toggleAttribute("hidden", !drawn));
  control("view").hidden = !drawn || !timelines.some((timeline) => timeline.isEverMistaken);
  control("view").addEventListener("change", () => show(happened, time));
  control("play").addEventListener("click", toggle);
  control("back").addEventListener("click", () => stepTo(happened - 1));
  control("forward").addEventListener("click", () => stepTo(happened + 1));
  control("drop").addEventListener("click", nextDrop);
  control("drop").hidden = !events.some(({ kind }) => kind === "PLAN_DROPPED");
  control("scrubber").max = String(length);
  control("scrubber").addEventListener("input", () => scrub(control("scrubber").valueAsNumber));
  control("legend").append(...legend());
  control("tracks").append(...views.map((view) => view.element));
  control("tracks").className = views.length > 1 ? "versus" : "alone";

  show(0, 0);
  followAddress();
})();
