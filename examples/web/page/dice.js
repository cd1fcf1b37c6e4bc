// The flat dice of the boards, and the cube that tumbles.

import { animate, element } from "./dom.js";

/** @import { Die } from "./types.js" */

/** The pips of each face, as cells of a 3 × 3 grid in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The turns about x and y that bring each face to the front. Opposite faces add up to seven. */
const TO_FRONT = [
  [0, 0],
  [-90, 0],
  [0, -90],
  [0, 90],
  [90, 0],
  [0, 180],
];

/**
 * @param {Die} die
 * @returns {HTMLElement}
 */
export function flatDie({ face, alike }) {
  const die = element("span", `die alike-${alike}`);
  die.dataset.face = String(face);
  for (const cell of PIPS[face - 1]) {
    const pip = element("span", "pip");
    pip.style.gridArea = `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}`;
    die.append(pip);
  }
  return die;
}

/**
 * @param {number} face
 * @param {number} spins the whole turns that are still to come
 */
function attitude(face, spins) {
  const [x, y] = TO_FRONT[face - 1];
  return `rotateZ(${-90 * spins}deg) rotateX(${x + 360 * spins}deg) rotateY(${y - 270 * spins}deg)`;
}

/**
 * A cube at rest with `face` to the front.
 * @param {number} face
 * @returns {HTMLElement}
 */
export function cube(face) {
  const body = element("span", "cube");
  TO_FRONT.forEach(([x, y], index) => {
    const turn = `rotateY(${-y}deg) rotateX(${-x}deg)`;
    const side = flatDie({ face: index + 1, alike: 1 });
    side.classList.toggle("shaded", index + 1 !== face);
    side.style.transform = `${turn} translateZ(calc(var(--cube) / 2))`;
    // A square just inside each side fills the gaps between the rounded corners.
    const core = element("span", "core");
    core.style.transform = `${turn} translateZ(calc(var(--cube) * 0.45))`;
    body.append(core, side);
  });
  body.style.transform = attitude(face, 0);
  const thrown = element("span", "thrown", body);
  thrown.dataset.face = String(face);
  return thrown;
}

/**
 * Throws a cube that is on the page: it bounces in, and comes to rest as it was.
 * @param {HTMLElement} thrown what `cube` made
 */
export async function tumble(thrown) {
  const face = Number(thrown.dataset.face);
  const duration = 750;
  const [falling, rising] = ["cubic-bezier(.5, 0, 1, .6)", "cubic-bezier(0, .4, .5, 1)"];
  const bounces = [
    { translate: "-70% -110%", easing: falling },
    { translate: "-15% 10%", easing: rising, offset: 0.3 },
    { translate: "10% -45%", easing: falling, offset: 0.5 },
    { translate: "14% 4%", easing: rising, offset: 0.7 },
    { translate: "6% -10%", easing: falling, offset: 0.85 },
    { translate: "0 0" },
  ];
  const spin = [{ transform: attitude(face, 2) }, { transform: attitude(face, 0) }];
  thrown.classList.add("tumbling");
  await Promise.all([
    animate(thrown, bounces, { duration }),
    animate(thrown.children[0], spin, { duration, easing: "cubic-bezier(.25, .6, .45, 1)" }),
  ]);
  thrown.classList.remove("tumbling");
}
