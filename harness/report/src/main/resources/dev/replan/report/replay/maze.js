// Draws a maze, and the agent and its plan in it.
/* global svg */
/* exported MazeStage */

/**
 * The records of MazeView.java.
 * @typedef {{name: string, first: number, second: number, fact: number}} Door
 * @typedef {{action: string, room: number, dx: number, dy: number, opens: number[],
 *   closes: number[]}} Button
 * @typedef {{columns: string[], rows: number, start: number, goal: number, roomFacts: number[],
 *   doors: Door[], buttons: Button[], moves: Record<string, number[]>, moveTime: number}} Maze
 * @typedef {{x: number, y: number}} Point
 */

class MazeStage {
  static PITCH = 60;
  static ROOM = 38;
  static FRESH_SECONDS = 0.6;
  static LEGEND = [
    ["key-door", "closed door"],
    ["key-opens", "opened just now, or by the button"],
    ["key-closes", "closed just now, or by the button"],
    ["key-button", "button (point at one)"],
    ["key-plan", "plan"],
  ];

  /** @param {Maze} maze */
  constructor(maze) {
    this.maze = maze;
    /** @type {Button | null} */
    this.pointedAt = null;
    /** @type {Button | null} */
    this.planned = null;
    this.doors = maze.doors.map((door) => this.drawDoor(door));
    this.buttons = new Map(
      maze.buttons.map((button) => [button.action, { button, mark: this.drawButton(button) }]),
    );
    this.route = svg("polyline", { class: "route" });
    this.wires = svg("g", { class: "wires" });
    this.agent = svg("g", { class: "agent" }, [
      svg("circle", { class: "halo", r: 15 }),
      svg("circle", { class: "body", r: 9 }),
      svg("text", { y: 4.5 }, ["?"]),
    ]);
    const { PITCH } = MazeStage;
    const viewBox = `-14 -12 ${maze.columns.length * PITCH + 8} ${maze.rows * PITCH + 6}`;
    this.element = svg("svg", { class: "maze", viewBox, role: "group", "aria-label": "The maze" }, [
      ...this.doors,
      ...this.drawRooms(),
      this.route,
      this.wires,
      this.agent,
      ...[...this.buttons.values()].map(({ mark }) => mark),
    ]);
  }

  /** @param {number} room @returns {Point} */
  centre(room) {
    const width = this.maze.columns.length;
    return {
      x: ((room % width) + 0.5) * MazeStage.PITCH,
      y: (Math.floor(room / width) + 0.5) * MazeStage.PITCH,
    };
  }

  /** @param {number} from @param {number} to @param {number} share @returns {Point} */
  between(from, to, share) {
    const [a, b] = [this.centre(from), this.centre(to)];
    return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
  }

  /** Buttons sit beside their corridor, clear of the agent. @param {Button} button */
  place({ room, dx, dy }) {
    const { x, y } = this.centre(room);
    return { x: x + 15 * dx - 9 * dy, y: y + 15 * dy + 9 * dx };
  }

  drawRooms() {
    const { columns, rows, start, goal, roomFacts } = this.maze;
    const { ROOM, PITCH } = MazeStage;
    const rooms = roomFacts.map((_, room) => {
      const { x, y } = this.centre(room);
      const kind = room === goal ? "room goal" : "room";
      return svg("rect", { class: kind, x: x - ROOM / 2, y: y - ROOM / 2, width: ROOM, height: ROOM, rx: 4 });
    });
    const label = (/** @type {Point} */ { x, y }, /** @type {string} */ text, kind = "axis") =>
      svg("text", { class: kind, x, y: y + 3.5 }, [text]);
    return [
      ...rooms,
      ...columns.map((name, i) => label({ x: (i + 0.5) * PITCH, y: -1 }, name)),
      ...Array.from({ length: rows }, (_, i) => label({ x: -3, y: (i + 0.5) * PITCH }, `${i + 1}`)),
      label(this.centre(start), start === goal ? "" : "start", "place"),
      label(this.centre(goal), "goal", "place"),
    ];
  }

  /** @param {Door} door */
  drawDoor(door) {
    const { x, y } = this.between(door.first, door.second, 0.5);
    const turn = this.centre(door.first).y === y ? 0 : 90;
    return svg("g", { transform: `translate(${x} ${y}) rotate(${turn})` }, [
      svg("title", {}, [`door ${door.name}`]),
      svg("rect", { class: "corridor", x: -12, y: -7, width: 24, height: 14 }),
      svg("rect", { class: "leaf", x: -2.5, y: -11, width: 5, height: 22, rx: 1.5 }),
    ]);
  }

  /** @param {Button} button */
  drawButton(button) {
    const names = (/** @type {string} */ verb, /** @type {number[]} */ doors) =>
      doors.length ? `\n${verb} ${doors.map((door) => this.maze.doors[door].name).join(", ")}` : "";
    const words = button.action + names("opens", button.opens) + names("closes", button.closes);
    const { x, y } = this.place(button);
    const mark = svg("circle", { class: "button", cx: x, cy: y, r: 3, tabindex: 0 }, [
      svg("title", {}, [words]),
    ]);
    const point = (/** @type {Button | null} */ at) => () => {
      this.pointedAt = at;
      this.drawWires();
    };
    ["pointerenter", "focus"].forEach((event) => mark.addEventListener(event, point(button)));
    ["pointerleave", "blur"].forEach((event) => mark.addEventListener(event, point(null)));
    return mark;
  }

  /** Joins the button under the pointer, or else the next to be pushed, to its doors. */
  drawWires() {
    const button = this.pointedAt ?? this.planned;
    this.wires.replaceChildren();
    if (!button) return;
    const from = this.place(button);
    for (const kind of /** @type {const} */ (["opens", "closes"])) {
      for (const { first, second } of button[kind].map((door) => this.maze.doors[door])) {
        const to = this.between(first, second, 0.5);
        this.wires.append(
          svg("line", { class: kind, x1: from.x, y1: from.y, x2: to.x, y2: to.y }),
          svg("circle", { class: kind, cx: to.x, cy: to.y, r: 12 }),
        );
      }
    }
  }

  /** @param {Timeline} timeline @param {number} time @returns {Point} */
  position(timeline, time) {
    const { doing } = timeline.mind;
    const move = doing && this.maze.moves[doing.name];
    if (!doing || !move) {
      return this.centre(this.maze.roomFacts.findIndex((fact) => timeline.values[fact]));
    }
    const share = Math.min(1, (time - doing.start) / this.maze.moveTime);
    return this.between(move[0], move[1], doing.failed ? 0.62 * Math.min(share, 1 - share) : share);
  }

  /** @param {Timeline} timeline @param {number} time */
  show(timeline, time) {
    const { plan, step, doing, thinking } = timeline.mind;
    this.maze.doors.forEach(({ fact }, door) => {
      const fresh = time - timeline.changedAt[fact] < MazeStage.FRESH_SECONDS;
      const state = `door ${timeline.values[fact] ? "open" : "closed"}${fresh ? " fresh" : ""}`;
      if (this.doors[door].getAttribute("class") !== state) {
        this.doors[door].setAttribute("class", state);
      }
    });
    const here = this.position(timeline, time);
    this.agent.setAttribute("transform", `translate(${here.x} ${here.y})`);
    this.agent.classList.toggle("thinking", thinking);

    const ahead = plan.slice(step);
    const rooms = ahead.flatMap((name) => this.maze.moves[name]?.[1] ?? []);
    const corners = [here, ...rooms.map((room) => this.centre(room))];
    this.route.setAttribute("points", corners.map(({ x, y }) => `${x},${y}`).join(" "));

    const pushes = [doing?.name ?? "", ...ahead].filter((name) => this.buttons.has(name));
    this.buttons.forEach(({ mark }, name) => mark.classList.toggle("planned", pushes.includes(name)));
    const planned = this.buttons.get(pushes[0])?.button ?? null;
    if (planned !== this.planned) {
      this.planned = planned;
      this.drawWires();
    }
  }
}
