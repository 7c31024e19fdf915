// Joins the views to the player, the controls, the keys and the URL.

const LAST = STEPS.length - 1;
const WRONG_AT = DATA.wrong_step ? DATA.wrong_step.index + 1 : undefined;
const OPENS_AT = (DATA.marked?.index ?? -1) + 1;

const USUAL_SPEED = SPEEDS.indexOf(2);
const SYSTEM_THEME = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
const ENDING = {
  passes: { kind: "end", badge: "✓ End" },
  "fails-elsewhere": { kind: "end", badge: "End" },
  "fails-here": { kind: "wrong", badge: "✕ End" },
}[DATA.check];

/** @param {(step: Step, position: number) => boolean} wanted */
function positionsWhere(wanted) {
  return STEPS.flatMap((step, position) => (wanted(step, position) ? [position] : []));
}

const EVERY_STEP = positionsWhere(() => true);
const MOVES = positionsWhere(({ event }, at) => event !== "line" || at === LAST || at === WRONG_AT);

/** @type {Track} */
const replayTrack = {
  position: 0,
  last: LAST,
  speed: USUAL_SPEED,
  stops: EVERY_STEP,
  moves: MOVES,
  solutions: ROOT.solutionsAt,
  backtracks: positionsWhere(({ event }) => event === "undo"),
};

const compareView = new CompareView();
const RACE_SPEED = SPEEDS.findIndex((speed) => speed * 45 >= compareView.last); // Under a minute.
const TICKS = Array.from({ length: compareView.last + 1 }, (_, tick) => tick);

/** @type {Track} */
const compareTrack = {
  position: 0,
  last: compareView.last,
  speed: RACE_SPEED,
  stops: TICKS,
  moves: TICKS,
  solutions: compareView.ticksOf("record"),
  backtracks: compareView.ticksOf("undo"),
};

const player = new Player(replayTrack, render);
/** @type {Jump} */
const jump = (position) => player.jump(position);
const sourceView = new SourceView(jump);
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const speedChoice = /** @type {HTMLSelectElement} */ (byId("speed"));
const movesOnly = /** @type {HTMLInputElement} */ (byId("moves-only"));
const keysDialog = /** @type {HTMLDialogElement} */ (byId("keys"));
const root = document.documentElement;

/**
 * @param {string} kind
 * @param {string} badge
 * @param {string} sentence
 */
function say(kind, badge, sentence) {
  byId("narration").className = kind;
  byId("badge").textContent = badge;
  byId("sentence").setAttribute("aria-live", player.isPlaying ? "off" : "polite");
  byId("sentence").replaceChildren(...withCode(sentence));
}

/** @param {number} position */
function narrate(position) {
  const { event, isWrong, line, sentence } = STEPS[position];
  const wrong = position === WRONG_AT ? DATA.wrong_step?.explanation : undefined;
  if (wrong) say("wrong", "⚠ Wrong", position === LAST ? `${wrong} ${DATA.ending}` : wrong);
  else if (position < LAST)
    say(
      isWrong ? "wrong" : event,
      MOVE_NAMES[event] + (event === "line" ? ` ${line}` : ""),
      sentence,
    );
  else if (!DATA.ran_to_end) say("wrong", "⚠ Stopped", DATA.ending);
  else
    say(ENDING.kind, ENDING.badge, event === "line" ? DATA.ending : `${sentence} ${DATA.ending}`);
}

/** @param {number} position */
function showReplay(position) {
  const step = STEPS[position];
  const stack = stackOf(step);
  narrate(position);
  showBoardAndState(step, stack);
  showStack(stack, stackOf(STEPS[Math.max(0, position - 1)]));
  showSolutions(position, jump);
  sourceView.show(position, stack);
  showSteps(position, replayTrack.stops.slice(1), jump);
  showTree(position, jump);
}

function render() {
  const { track } = player;
  const isComparing = track === compareTrack;
  byId("replay-view").hidden = isComparing;
  byId("findings").hidden = isComparing || DATA.notes.length === 0;
  byId("compare-view").hidden = !isComparing;
  if (isComparing) {
    const rule = "Each tick is one turn of every approach's innermost loop";
    const tooSmall = `At n = ${N} there is too little to search for the work to tell the approaches apart: replay with \`-n 6\` to see them differ.`;
    say(
      "start",
      "Compare",
      N <= LARGEST_TRIVIAL_SIZE
        ? tooSmall
        : `${rule}, so the one with the least work is done first.`,
    );
    compareView.show(track.position);
  } else {
    showReplay(track.position);
  }

  scrubber.max = `${track.last}`;
  scrubber.value = `${track.position}`;
  speedChoice.selectedIndex = track.speed;
  byId("position").textContent = `${withCommas(track.position)} / ${withCommas(track.last)}`;
  byId("play").textContent = player.isPlaying ? "Pause" : "Play";
  byId("wrong").hidden = isComparing || WRONG_AT === undefined;
  byId("fault").hidden = isComparing || DATA.ran_to_end;
  byId("moves-label").hidden = isComparing || !DATA.file || !DATA.has_board;
  for (const [id, positions, direction] of /** @type {const} */ ([
    ["back", track.stops, -1],
    ["forward", track.stops, 1],
    ["next-solution", track.solutions, 1],
    ["next-backtrack", track.backtracks, 1],
  ])) {
    byId(id).setAttribute("aria-disabled", `${player.nearest(positions, direction) === undefined}`);
  }
  byId("compare").setAttribute("aria-pressed", `${isComparing}`);
  byId("projector").setAttribute("aria-pressed", `${root.classList.contains("projector")}`);
  byId("theme").setAttribute("aria-pressed", `${root.classList.contains("dark")}`);
  writeUrlSoon();
}

let urlTimer = 0;

/** What differs from a fresh page, so that a reload or a link keeps it. */
function currentHash() {
  const fields = new URLSearchParams({ step: `${player.track.position}` });
  const theme = root.classList.contains("dark") ? "dark" : "light";
  if (player.track === compareTrack) fields.set("view", "compare");
  if (root.classList.contains("projector")) fields.set("projector", "1");
  if (theme !== SYSTEM_THEME) fields.set("theme", theme);
  if (movesOnly.checked) fields.set("moves", "1");
  const usualSpeed = player.track === compareTrack ? RACE_SPEED : USUAL_SPEED;
  if (player.track.speed !== usualSpeed) fields.set("speed", `${SPEEDS[player.track.speed]}`);
  return `#${fields}`;
}

// At once, and then no more often than browsers allow.
function writeUrlSoon() {
  if (urlTimer) return;
  const write = () => {
    const hash = currentHash();
    const isCurrent = location.hash === hash;
    if (!isCurrent) history.replaceState(null, "", hash);
    urlTimer = isCurrent ? 0 : window.setTimeout(write, 350);
  };
  write();
}

function readUrl() {
  const fields = new URLSearchParams(location.hash.slice(1));
  player.track = fields.get("view") === "compare" ? compareTrack : replayTrack;
  root.classList.toggle("projector", fields.has("projector"));
  root.classList.toggle("dark", (fields.get("theme") ?? SYSTEM_THEME) === "dark");
  movesOnly.checked = fields.has("moves");
  replayTrack.stops = movesOnly.checked ? MOVES : EVERY_STEP;
  const speed = SPEEDS.indexOf(Number(fields.get("speed")));
  if (speed >= 0) player.track.speed = speed;
  player.jump(parseInt(fields.get("step") ?? `${OPENS_AT}`, 10) || 0);
}

/** @param {string} className */
function toggleLook(className) {
  root.classList.toggle(className);
  render();
}

/** @param {boolean} skipsLines */
function setMovesOnly(skipsLines) {
  movesOnly.checked = skipsLines;
  replayTrack.stops = skipsLines ? MOVES : EVERY_STEP;
  render();
}

function toggleCompare() {
  player.track = player.track === compareTrack ? replayTrack : compareTrack;
  player.jump(player.track.position);
}

/** @type {{keys: string[], id?: string, run: (withShift: boolean) => void}[]} */
const ACTIONS = [
  { keys: [" "], id: "play", run: () => player.toggle() },
  {
    keys: ["arrowleft"],
    id: "back",
    run: (shift) => player.seek(player.track[shift ? "moves" : "stops"], -1),
  },
  {
    keys: ["arrowright"],
    id: "forward",
    run: (shift) => player.seek(player.track[shift ? "moves" : "stops"], 1),
  },
  {
    keys: ["s"],
    id: "next-solution",
    run: (shift) => player.seek(player.track.solutions, shift ? -1 : 1),
  },
  {
    keys: ["b"],
    id: "next-backtrack",
    run: (shift) => player.seek(player.track.backtracks, shift ? -1 : 1),
  },
  { keys: ["w"], id: "wrong", run: () => byId("wrong").hidden || jump(WRONG_AT ?? 0) },
  { keys: ["home"], run: () => jump(0) },
  { keys: ["end"], id: "fault", run: () => jump(Infinity) },
  { keys: ["+", "="], run: () => player.setSpeed(player.track.speed + 1) },
  { keys: ["-"], run: () => player.setSpeed(player.track.speed - 1) },
  { keys: ["m"], run: () => byId("moves-label").hidden || setMovesOnly(!movesOnly.checked) },
  { keys: ["c"], id: "compare", run: toggleCompare },
  { keys: ["p"], id: "projector", run: () => toggleLook("projector") },
  { keys: ["d"], id: "theme", run: () => toggleLook("dark") },
  { keys: ["?"], id: "help", run: () => keysDialog.showModal() },
];

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || keysDialog.open) return;
  // Space is still the way to press a control that was reached with Tab.
  const control = event.target instanceof Element && event.target.closest("button, summary, label");
  if (event.key === " " && control) return;
  const action = ACTIONS.find(({ keys }) => keys.includes(event.key.toLowerCase()));
  if (!action) return;
  event.preventDefault();
  action.run(event.shiftKey);
}

function listen() {
  for (const { id, run } of ACTIONS) {
    if (id) byId(id).addEventListener("click", (event) => run(event.shiftKey));
  }
  // A mouse leaves no focus behind, so that Space goes on meaning play or pause.
  document.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button, summary, label")) {
      event.preventDefault();
    }
  });
  // A click on a label hands the focus to its box, and so has to be done by hand.
  byId("moves-label").addEventListener("click", (event) => {
    if (event.target === movesOnly) return;
    event.preventDefault();
    setMovesOnly(!movesOnly.checked);
  });
  document.addEventListener("pointerdown", ({ target }) => {
    player.isHeld = target instanceof Element && target.closest("main") !== null;
  });
  for (const release of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
    window.addEventListener(release, () => (player.isHeld = false));
  }
  scrubber.addEventListener("input", () => jump(scrubber.valueAsNumber));
  speedChoice.addEventListener("change", () => player.setSpeed(speedChoice.selectedIndex));
  movesOnly.addEventListener("change", () => setMovesOnly(movesOnly.checked));
  document.addEventListener("keydown", onKey);
  window.addEventListener("hashchange", readUrl);
  window.addEventListener("resize", render);
}

function start() {
  document.title = byId("title").textContent = DATA.call || `${N}-Queens: ${DATA.kata}`;
  byId("compare").hidden = DATA.call !== "";
  const boardFrom = DATA.board_from ? ` · the board is ${DATA.board_from}` : "";
  byId("origin").append(...withCode(DATA.file ? `Recorded from ${DATA.file}${boardFrom}` : ""));
  byId("notes").append(...DATA.notes.map((note) => html("li", "", ...withCode(note))));
  byId("check-detail").textContent = DATA.check_detail.trimEnd();
  speedChoice.append(...SPEEDS.map((speed) => new Option(`${withCommas(speed)} / s`)));
  root.classList.toggle("no-source", !DATA.file);
  root.classList.toggle("no-board", !DATA.has_board);
  root.classList.toggle("with-masks", MASK_NAMES.length > 0);
  root.classList.toggle("with-ladder", LADDER_NAMES.length > 0 && DATA.has_board);
  listen();
  readUrl();
}

start();
