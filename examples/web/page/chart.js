// The chart of one player's winning chance, move by move.

/** @import { Review, Seat } from "./types.js" */

const [WIDTH, HEIGHT] = [400, 160];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 392, 8, 140];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {Review} review
 * @param {Seat} seat whose chance rises toward the top
 * @param {(index: number) => void} onPick called with the index of a turn that is clicked
 * @returns {{ chart: SVGElement, highlight: (index: number) => void }}
 */
export function drawChart(review, seat, onPick) {
  const { turns } = review;
  const step = (RIGHT - LEFT) / turns.length;
  const x = (/** @type {number} */ moves) => LEFT + moves * step;
  const y = (/** @type {number} */ chance) => BOTTOM - chance * (BOTTOM - TOP);
  const chances = turns.map((turn) => (turn.seat === seat ? turn.value : 1 - turn.value));
  const heights = [review.players[seat].start, ...chances].map(y);
  const line = heights.map((height, moves) => `${x(moves)},${height}`).join(" ");
  const area = `${LEFT},${y(0.5)} ${line} ${RIGHT},${y(0.5)}`;

  const chart = shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });
  for (const chance of [0, 0.5, 1]) {
    chart.append(
      shape("line", { class: "rule", x1: LEFT, x2: RIGHT, y1: y(chance), y2: y(chance) }),
      shape("text", { x: LEFT - 6, y: y(chance) + 4, "text-anchor": "end" }, `${chance * 100}%`),
    );
  }
  const tick = 5 * Math.ceil(turns.length / 50);
  for (let moves = tick; moves <= turns.length; moves += tick) {
    chart.append(
      shape("text", { x: x(moves), y: HEIGHT - 4, "text-anchor": "middle" }, `${moves}`),
    );
  }
  // Each side of the 50% line takes the colour of the player who leads there.
  for (const [leader, top] of [
    [seat, 0],
    [1 - seat, y(0.5)],
  ]) {
    const band = { y: top, width: WIDTH, height: y(0.5) };
    const clipped = { ...band, viewBox: `0 ${top} ${WIDTH} ${y(0.5)}`, "data-seat": leader };
    chart.append(shape("svg", clipped, shape("polygon", { class: "lead", points: area })));
  }
  chart.append(shape("polyline", { class: "chance", points: line }));
  turns.forEach((turn, index) => {
    if (!turn.severity) return;
    const dot = { cx: x(index + 1), cy: heights[index + 1], r: 5 };
    chart.append(shape("circle", { ...dot, class: "error", "data-seat": turn.seat }));
  });
  const strips = turns.map((_, index) => {
    const box = { x: x(index), y: TOP, width: step, height: BOTTOM - TOP };
    const strip = shape("rect", { ...box, class: "strip" });
    strip.addEventListener("click", () => onPick(index));
    return strip;
  });
  chart.append(...strips);

  return {
    chart,
    highlight: (picked) =>
      strips.forEach((strip, index) => strip.classList.toggle("picked", index === picked)),
  };
}
