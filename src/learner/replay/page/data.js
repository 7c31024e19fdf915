// Unpacks what json.cpp wrote, and works out the search tree once, so that any step can be drawn
// without going through those before it.
/* exported DATA, N, STEPS, NODES, ROOT, EVENTS, MOVE_NAMES, stackOf, queensOf, countUpTo */

/**
 * @typedef {{row: number, col: number}} Square
 * @typedef {{name: string, text: string, isParameter: boolean, shape: string, cells: number[],
 *   formula: string}} Variable
 * @typedef {{name: string, line: number, variables: Variable[]}} Frame
 * @typedef {(position: number) => void} Jump
 *
 * @typedef {object} TreeNode A board that the search reached.
 * @property {TreeNode | null} parent
 * @property {Square | null} queen
 * @property {number} depth
 * @property {TreeNode[]} children
 * @property {number} reachedAt
 * @property {number[]} solutionsAt The steps that recorded a board with its queens.
 *
 * @typedef {object} Step
 * @property {string} event
 * @property {boolean} isWrong A queen on an attacked square, or the first wrong step.
 * @property {Square | null} square
 * @property {Square | null} attacker
 * @property {Square | null} scanned
 * @property {number} line
 * @property {number} frame
 * @property {string} sentence
 * @property {Record<string, number>} focus
 * @property {TreeNode} node
 * @property {{place: number, reject: number, undo: number, record: number}} counts So far.
 */

/**
 * @type {{kata: string, n: number, call: string, file: string | null, approach: string,
 *   source: string[],
 *   has_board: boolean, board_from: string, ran_to_end: boolean, ending: string, notes: string[],
 *   wrong_step: {index: number, explanation: string, untried: Square | null} | null,
 *   check: "passes" | "fails-elsewhere" | "fails-here", check_detail: string, given: number,
 *   marked: {line: number, index: number | null} | null,
 *   variables: [string, string, boolean, string, number[], string][],
 *   frames: [string, number, number, number[]][], steps: number[], sentences: string[],
 *   focuses: Record<string, number>[], solutions: string[][],
 *   race: {approach: string, moves: number[]}[]}}
 */
const DATA = JSON.parse(byId("data").textContent ?? "");
const N = DATA.n;
const EVENTS = /** @type {const} */ (["line", "reject", "place", "undo", "record"]);

/** @type {Record<string, string>} Each has a sign of its own, for those who cannot tell colours. */
const MOVE_NAMES = {
  start: "Start",
  line: "→ Line",
  given: "● Given",
  reject: "✕ Reject",
  place: "● Place",
  undo: "↑ Undo",
  record: "★ Record",
};

/** @type {Variable[]} */
const VARIABLES = DATA.variables.map(([name, text, isParameter, shape, cells, formula]) => {
  return { name, text, isParameter, shape, cells, formula };
});

/** @type {TreeNode[]} */
const NODES = [];

/**
 * @param {TreeNode | null} parent
 * @param {Square | null} queen
 * @param {number} position
 * @returns {TreeNode}
 */
function nodeUnder(parent, queen, position) {
  const known = parent?.children.find((child) => child.queen === queen);
  if (known) return known;
  const depth = parent ? parent.depth + 1 : 0;
  const node = { parent, queen, depth, children: [], reachedAt: position, solutionsAt: [] };
  parent?.children.push(node);
  NODES.push(node);
  return node;
}

const ROOT = nodeUnder(null, null, 0);

/** One object for each square, so that squares compare with ===. */
const SQUARES = Array.from({ length: N * N }, (_, i) => ({ row: Math.floor(i / N), col: i % N }));

/** Indexed by position: 0 is the start, before any step. */
const STEPS = unpackSteps();

function unpackSteps() {
  const NUMBERS_PER_STEP = 8;
  /** @type {Step} */
  let step = {
    event: "start",
    isWrong: false,
    square: null,
    attacker: null,
    scanned: null,
    line: 0,
    frame: -1,
    sentence: DATA.has_board
      ? `Place ${N} ${N === 1 ? "queen" : "queens"} so that no two share a row, a column or a diagonal. Press Play, or step with →.`
      : "Press Play, or step with →.",
    focus: {},
    node: ROOT,
    counts: { place: 0, reject: 0, undo: 0, record: 0 },
  };
  const steps = [step];
  for (let at = 0; at < DATA.steps.length; at += NUMBERS_PER_STEP) {
    const [code, square, attacker, scanned, line, frame, sentence, focus] = DATA.steps.slice(
      at,
      at + NUMBERS_PER_STEP,
    );
    const event = EVENTS[code];
    const isGiven = steps.length <= DATA.given;
    let { node, counts } = step;
    if (event === "record") credit(DATA.solutions[counts.record], steps.length);
    if (event !== "line" && !isGiven) counts = { ...counts, [event]: counts[event] + 1 };
    if (event === "place") node = nodeUnder(node, SQUARES[square], steps.length);
    if (event === "undo") node = node.parent ?? ROOT;
    step = {
      event: isGiven ? "given" : event,
      isWrong: (event === "place" && attacker >= 0) || steps.length - 1 === DATA.wrong_step?.index,
      square: SQUARES[square] ?? null,
      attacker: SQUARES[attacker] ?? null,
      scanned: SQUARES[scanned] ?? null,
      line,
      frame,
      sentence: DATA.sentences[sentence],
      focus: DATA.focuses[focus],
      node,
      counts,
    };
    steps.push(step);
  }
  return steps;
}

/**
 * A board counts below the nodes whose queens it has, wherever the search is when it is recorded.
 * So a twin, whose half of the tree is never searched, counts only at the root.
 * @param {string[]} rows
 * @param {number} position
 */
function credit(rows, position, node = ROOT) {
  node.solutionsAt.push(position);
  const below = node.children.find(({ queen }) => queen && isQueenOf(rows, queen));
  if (below) credit(rows, position, below);
}

/**
 * @param {string[]} rows
 * @param {Square} square
 */
function isQueenOf(rows, { row, col }) {
  return rows[row]?.[col]?.toUpperCase() === "Q";
}

/**
 * @param {TreeNode} node
 * @returns {TreeNode[]} From the root down.
 */
function pathTo(node) {
  return node.parent ? [...pathTo(node.parent), node] : [node];
}

/** @param {TreeNode} node */
function queensOf(node) {
  return pathTo(node).flatMap(({ queen }) => (queen ? [queen] : []));
}

/**
 * @param {Step} step
 * @returns {Frame[]} Innermost first.
 */
function stackOf(step) {
  const stack = [];
  for (let index = step.frame; index >= 0; index = DATA.frames[index][2]) {
    const [name, line, , variables] = DATA.frames[index];
    stack.push({ name, line, variables: variables.map((id) => VARIABLES[id]) });
  }
  return stack;
}

/**
 * How many of the ascending numbers are at most `limit`.
 * @param {number[]} ascending
 * @param {number} limit
 */
function countUpTo(ascending, limit) {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
