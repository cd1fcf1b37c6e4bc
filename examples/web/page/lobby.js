// Before a game starts: the host's invitation, and the visitor's way in.

import { request } from "./api.js";
import { attempt, find } from "./dom.js";
import { keepTicket, recall, remember } from "./storage.js";
import { nameOf } from "./words.js";

/** @import { Game, Ticket } from "./types.js" */

/**
 * Wires both forms. Only the button takes the seat, so a bot that opens the link takes nothing.
 * @param {string} id
 * @param {(ticket: Ticket, game: Game) => void} onSeated
 */
export function prepareLobby(id, onSeated) {
  const link = find("#link", HTMLInputElement);
  link.value = `${location.origin}/games/${id}`;
  find("#local", HTMLElement).hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const copy = find("#copy", HTMLButtonElement);
  copy.addEventListener("click", () =>
    attempt(copy, async () => {
      link.select();
      // Plain HTTP on a home network has no clipboard API.
      if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
      else if (!document.execCommand("copy")) throw new Error("Copy the selected link by hand.");
      copy.textContent = "Copied";
    }),
  );

  const name = find("#name", HTMLInputElement);
  name.value = recall("name") ?? "";
  find("#join", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    void attempt(find("#join button", HTMLButtonElement), async () => {
      remember("name", name.value); // Fails before the seat is taken if it couldn't be kept.
      /** @type {Ticket & { game: Game }} */
      const joined = await request("POST", `/${id}/join`, { body: { name: name.value } });
      keepTicket(id, joined);
      onSeated(joined, joined.game);
    });
  });
}

/**
 * @param {Game} game
 * @param {boolean} seated
 */
export function showLobby(game, seated) {
  const waiting = game.status === "waiting";
  find("#invite", HTMLElement).hidden = !(waiting && seated);
  find("#join", HTMLElement).hidden = !(waiting && !seated);
  find("#host", HTMLElement).textContent = nameOf(game, 0);
}
