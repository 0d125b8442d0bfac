// Steps through a reviewed game. Text from the game's file enters the page only as text nodes.

/* global Board, svgElement */
"use strict";

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Review} */
const review = JSON.parse(byId("data").textContent ?? "");
const turns = review.turns;
const board = new Board(byId("board"), review.kinds);

/** @type {Record<string, string>} */
const FAULT_SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??", "missed win": "✗" };
/** The view stays still for this many plies at a time, so that the eye can follow the moves. */
const PLIES_IN_A_FRAME = 12;

/** The number of moves played on the board. */
let ply = 0;
/** Whether the last of them is replaced by the better one. */
let isTryingBetter = false;

/** @param {Move[]} moves */
function hiveAfter(moves) {
  return new Map(moves.flatMap((move) => move.changes).map((change) => [change.piece, change]));
}

/** @param {number} count */
function firstMoves(count) {
  return turns.slice(0, count).map((turn) => turn.played);
}

function showBoard() {
  const turn = turns[ply - 1];
  const earlier = firstMoves(Math.max(ply - 1, 0));
  const better = turn?.correction?.better;
  const before = hiveAfter(earlier);
  const hive = hiveAfter(better && isTryingBetter ? [...earlier, better] : firstMoves(ply));

  const frameStart = earlier.length - (earlier.length % PLIES_IN_A_FRAME);
  const changes = turns
    .slice(frameStart, frameStart + PLIES_IN_A_FRAME)
    .flatMap(({ played, correction }) => played.changes.concat(correction?.better.changes ?? []));
  board.frame([...hiveAfter(firstMoves(frameStart)).values(), ...changes]);

  board.drawHive(hive);
  if (turn && !isTryingBetter) board.markMove(turn.played, "played", before, hive);
  if (better) board.markMove(better, "better", before, hive);
  for (const color of ["w", "b"]) board.drawHand(byId(`hand-${color}`), color, hive);
}

function showVerdict() {
  const turn = turns[ply - 1];
  const correction = turn?.correction;
  const texts = {
    played: turn ? `${ply}. ${turn.played.text}` : "Start",
    outlook: turn?.played.outlook,
    fault: correction?.fault,
    better: correction?.better.text,
    "better-outlook": correction?.better.outlook,
    line: correction?.line,
    comment: turn ? turn.comment : review.introduction,
  };
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = text ?? "";
  byId("fault").dataset.fault = correction?.fault;
  byId("correction").hidden = !correction;
  byId("try-better").setAttribute("aria-pressed", String(isTryingBetter));
}

/** Returns the ply after the next marked move, starting again from the first; 0 if none is. */
function nextFault() {
  const later = turns.findIndex((turn, index) => index >= ply && turn.correction);
  return 1 + (later >= 0 ? later : turns.findIndex((turn) => turn.correction));
}

function showControls() {
  for (const id of ["first", "previous"]) byId(id).toggleAttribute("disabled", ply === 0);
  for (const id of ["next", "last"]) byId(id).toggleAttribute("disabled", ply === turns.length);
  byId("next-fault").toggleAttribute("disabled", nextFault() === 0);

  const list = byId("moves");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const button = list.children[ply - 1]?.querySelector("button");
  button?.setAttribute("aria-current", "true");
  // Scrolling it into view would move the whole page on a phone.
  list.scrollTop = (button?.offsetTop ?? 0) - list.clientHeight / 2;
}

function showPlot() {
  const plot = byId("plot");
  const { width, height } = plot.getBoundingClientRect();
  const dotRadius = 4;
  const xOf = (/** @type {number} */ count) => (width * count) / turns.length;
  const yOf = (/** @type {number} */ chance) =>
    dotRadius + (height - 2 * dotRadius) * (1 - chance);
  const points = turns.map(({ played }, index) => `${xOf(index + 1)},${yOf(played.chance)}`);
  const outline = `0,${height} 0,${yOf(turns[0].played.chance)} ${points.join(" ")}`;
  plot.replaceChildren(
    svgElement("polygon", { class: "area", points: `${outline} ${width},${height}` }),
    svgElement("path", { class: "even", d: `M0 ${height / 2}H${width}` }),
    svgElement("path", { class: "cursor", d: `M${xOf(ply)} 0V${height}` }),
  );
  turns.forEach(({ played, correction }, index) => {
    if (!correction) return;
    const dot = { cx: xOf(index + 1), cy: yOf(played.chance), r: dotRadius };
    plot.append(svgElement("circle", { ...dot, "data-fault": correction.fault }));
  });
}

/**
 * @param {number} target
 * @param {boolean} withBetter
 */
function goTo(target, withBetter = false) {
  ply = Math.min(Math.max(target, 0), turns.length);
  isTryingBetter = withBetter && turns[ply - 1]?.correction !== undefined;
  showBoard();
  showVerdict();
  showControls();
  showPlot();
}

function fillHeader() {
  const white = review.white ? `${review.white} (White)` : "White";
  const black = review.black ? `${review.black} (Black)` : "Black";
  document.title = byId("players").textContent = `${white} against ${black}`;
  byId("facts").textContent = review.facts.filter(Boolean).join(" · ");
}

function fillMoveList() {
  const digits = String(turns.length).length;
  turns.forEach(({ played, correction }, index) => {
    const button = document.createElement("button");
    const sign = correction ? ` ${FAULT_SIGNS[correction.fault]}` : "";
    button.textContent = `${String(index + 1).padStart(digits)}. ${played.text}${sign}`;
    button.title = [correction?.fault, played.outlook].filter(Boolean).join(", ");
    if (correction) button.dataset.fault = correction.fault;
    button.addEventListener("click", () => goTo(index + 1));
    byId("moves").appendChild(document.createElement("li")).append(button);
  });
}

function fillKey() {
  for (const [piece, kind] of Object.entries(review.kinds)) {
    const [color, letter, number = "1"] = piece;
    if (color !== "w" || number !== "1") continue;
    const item = byId("key").appendChild(document.createElement("li"));
    item.append(board.drawIcon(piece), `${letter} ${kind}`);
  }
}

function listen() {
  const commands = [
    { button: "first", key: "home", run: () => goTo(0) },
    { button: "previous", key: "arrowleft", run: () => goTo(ply - 1) },
    { button: "next", key: "arrowright", run: () => goTo(ply + 1) },
    { button: "last", key: "end", run: () => goTo(turns.length) },
    { button: "next-fault", key: "n", run: () => goTo(nextFault() || ply) },
    { button: "try-better", key: "b", run: () => goTo(ply, !isTryingBetter) },
  ];
  for (const { button, run } of commands) byId(button).addEventListener("click", run);
  document.addEventListener("keydown", (event) => {
    const command = commands.find(({ key }) => key === event.key.toLowerCase());
    if (!command || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    command.run();
  });
  byId("plot").addEventListener("click", (event) => {
    const { left, width } = byId("plot").getBoundingClientRect();
    goTo(Math.round((turns.length * (event.clientX - left)) / width));
  });
  window.addEventListener("resize", showPlot);
}

fillHeader();
fillMoveList();
fillKey();
listen();
goTo(1);
