// Draws tiles, the hive and the marks of moves, as SVG.

/* exported Board, svgElement */
"use strict";

/** @typedef {Map<string, Placement>} Hive The pieces on the board, by name. */
/** @typedef {{x: number, y: number}} Point */

/** From a tile's centre to its corners, as in pieces.svg. */
const TILE_RADIUS = 50;

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svgElement(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/** @param {Placement} placement */
function centerOf({ x, y }) {
  return { x: TILE_RADIUS * Math.sqrt(3) * (x + y / 2), y: TILE_RADIUS * 1.5 * y };
}

/**
 * @param {Point} point
 * @param {Element[]} children
 */
function at({ x, y }, ...children) {
  return svgElement("g", { transform: `translate(${x} ${y})` }, ...children);
}

/**
 * Stops short of both centres, so that the emblems there stay visible.
 * @param {Point} from
 * @param {Point} to
 */
function drawArrow(from, to) {
  const [gap, shaft, head] = [22, 4.5, 13];
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - gap;
  const neck = tip - 1.6 * head;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const d = `M${gap} ${-shaft}H${neck}V${-head}L${tip} 0L${neck} ${head}V${shaft}H${gap}z`;
  return at(from, svgElement("path", { class: "arrow", d, transform: `rotate(${degrees})` }));
}

class Board {
  /**
   * @param {Element} svg
   * @param {Record<string, string>} kinds
   */
  constructor(svg, kinds) {
    this.svg = svg;
    this.kinds = kinds;
  }

  /**
   * Zooms to show all these cells.
   * @param {Placement[]} placements
   */
  frame(placements) {
    const leastSide = 9 * TILE_RADIUS;
    const centers = placements.map(centerOf);
    const [[left, width], [top, height]] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const values = centers.map((center) => center[axis]);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      const side = Math.max(most - least + 2.2 * TILE_RADIUS, leastSide);
      return [(least + most - side) / 2, side];
    });
    this.svg.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
  }

  /** @param {Hive} hive */
  drawHive(hive) {
    /** @type {Map<string, Placement[]>} */
    const stacks = new Map();
    for (const placement of [...hive.values()].sort((a, b) => b.level - a.level)) {
      const cell = `${placement.x},${placement.y}`;
      stacks.set(cell, [...(stacks.get(cell) ?? []), placement]);
    }
    this.svg.replaceChildren(...[...stacks.values()].map((stack) => this.drawStack(stack)));
  }

  /**
   * The top piece, with those that it covers in miniature along its right edge.
   * @param {Placement[]} stack From the top down.
   */
  drawStack([top, ...covered]) {
    const spacing = Math.min(34, 48 / covered.length);
    const miniatures = covered.map(({ piece }, index) => {
      const tile = this.drawTile(piece);
      tile.classList.add("covered");
      tile.setAttribute("transform", `translate(26 ${14 - index * spacing}) scale(0.42)`);
      return tile;
    });
    return at(centerOf(top), this.drawTile(top.piece), ...miniatures.reverse());
  }

  /** @param {string} piece */
  drawTile(piece) {
    const [color, , number = ""] = piece;
    const kind = this.kinds[piece];
    return svgElement(
      "g",
      { class: `tile ${color}`, "data-piece": piece },
      svgElement("title", {}, `${piece}, ${kind}`),
      svgElement("use", { class: "face", href: "#hex" }),
      svgElement("use", { href: `#${kind}`, transform: "translate(0 -3) scale(0.92)" }),
      svgElement("text", { y: 40 }, number),
    );
  }

  /** @param {string} piece */
  drawIcon(piece) {
    return svgElement("svg", { viewBox: "-44 -50 88 100" }, this.drawTile(piece));
  }

  /**
   * @param {Element} hand
   * @param {string} color
   * @param {Hive} hive
   */
  drawHand(hand, color, hive) {
    const pieces = Object.keys(this.kinds).filter((name) => name[0] === color && !hive.has(name));
    hand.replaceChildren(...pieces.map((name) => this.drawIcon(name)));
  }

  /**
   * Marks where each piece comes from and goes, with a copy of it there if the move is not shown.
   * @param {Move} move
   * @param {"played" | "better"} style
   * @param {Hive} before
   * @param {Hive} shown
   */
  markMove(move, style, before, shown) {
    const mark = svgElement("g", { class: `mark ${style}` });
    for (const change of move.changes) {
      const to = centerOf(change);
      const there = [...shown.values()].filter(({ x, y }) => x === change.x && y === change.y);
      mark.append(at(to, svgElement("use", { class: "ring", href: "#hex" })));
      if (!there.some(({ piece }) => piece === change.piece)) {
        const copy = this.drawTile(change.piece);
        copy.classList.add(there.length > 0 ? "small" : "faint");
        mark.append(at(to, copy));
      }
      const origin = before.get(change.piece);
      if (!origin) continue;
      const from = centerOf(origin);
      mark.append(at(from, svgElement("use", { class: "origin", href: "#hex" })));
      mark.append(drawArrow(from, to));
    }
    this.svg.append(mark);
  }
}
