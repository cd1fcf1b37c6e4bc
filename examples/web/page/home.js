// The front page: starts a game, lists those in progress, and draws the rules' dice.

import { Refusal, request } from "./api.js";
import { cube, flatDie, tumble } from "./dice.js";
import { attempt, element, find } from "./dom.js";
import { dropTicket, keepTicket, recall, remember, ticketedGames, ticketFor } from "./storage.js";
import { describeStatus, nameOf, other } from "./words.js";

/** @import { Game, Ticket } from "./types.js" */

const GAMES_CHECKED = 12;

const form = find("#start", HTMLFormElement);
const name = find("#name", HTMLInputElement);
const levels = /** @type {RadioNodeList} */ (form.elements.namedItem("level"));

/** @param {string | null} level the computer's, or null to play a friend */
async function start(level) {
  remember("name", name.value); // Fails before the game is made if its seat couldn't be kept.
  remember("level", levels.value);
  /** @type {Ticket & { game: Game }} */
  const created = await request("POST", "", { body: { name: name.value, level } });
  keepTicket(created.game.id, created);
  location.assign(`/games/${created.game.id}`);
}

/**
 * @param {string} id
 * @returns {Promise<void>}
 */
async function listIfUnfinished(id) {
  /** @type {Game} */
  const game = await request("GET", `/${id}`);
  const ticket = ticketFor(id);
  if (ticket && game.rematch && !ticketFor(game.rematch)) {
    // The opponent accepted after this player had left.
    keepTicket(game.rematch, ticket);
    return listIfUnfinished(game.rematch);
  }
  if (!ticket || game.status === "over") return;
  const title = game.roll ? `Against ${nameOf(game, other(ticket.seat))}` : "Your invitation";
  const status = describeStatus(game, ticket.seat);
  const link = element("a", "", element("b", "", title), element("span", "", status));
  link.href = `/games/${id}`;
  find("#resume ul", HTMLElement).append(element("li", "", link));
  find("#resume", HTMLElement).hidden = false;
}

name.value = recall("name") ?? "";
levels.value = recall("level") ?? levels.value;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  void attempt(button, () => start(button.value === "computer" ? levels.value : null));
});

for (const sample of document.querySelectorAll("span[data-alike]")) {
  const { face, alike } = /** @type {HTMLElement} */ (sample).dataset;
  const die = flatDie({ face: Number(face), alike: Number(alike) });
  die.classList.add(...sample.classList);
  sample.replaceWith(die);
}
for (const face of [3, 5, 6]) {
  const thrown = cube(face);
  find("#emblem", HTMLElement).append(element("span", "stage", thrown));
  void tumble(thrown);
}

for (const id of ticketedGames().slice(0, GAMES_CHECKED)) {
  await listIfUnfinished(id).catch((problem) => {
    if (problem instanceof Refusal && problem.code === "no_such_game") dropTicket(id);
  });
}
