// The page of one game: follows the server's states, and sends what the viewer does.

import { follow, insist, request } from "./api.js";
import { attempt, find, notify } from "./dom.js";
import { prepareLobby, showLobby } from "./lobby.js";
import { openReview } from "./review.js";
import { keepTicket, recall, remember, ticketFor } from "./storage.js";
import { Table } from "./table.js";
import { describeStatus, nameOf, other } from "./words.js";

/** @import { Game, Hint, Review, Ticket } from "./types.js" */

const id = location.pathname.split("/")[2];
const main = find("main", HTMLElement);
const hints = find("#hints", HTMLInputElement);
const rematch = find("#rematch", HTMLButtonElement);
const reviewButton = find("#open-review", HTMLButtonElement);

/** @type {Ticket | null} */
let ticket = ticketFor(id);
let table = new Table(ticket?.seat ?? null, choose);
/** @type {Game | undefined} the newest state received */
let latest;
/** @type {Game | undefined} the state on which the viewer can move, until they do */
let open;
/** Everything that draws a state waits here for the animations before it. */
let drawing = Promise.resolve();

/** @param {Game} game */
function receive(game) {
  if (latest && game.version <= latest.version) return;
  // Whoever sees a rematch agreed goes along to it. Whoever comes later gets a link.
  const goAlong = latest !== undefined && !latest.rematch;
  latest = game;
  showTitle(game);
  if (game.rematch && ticket) keepTicket(game.rematch, ticket);
  if (game.rematch && goAlong) location.assign(`/games/${game.rematch}`);
  drawing = drawing.then(() => (game === latest ? draw(game) : undefined)).catch(notify);
}

/**
 * Never waits for an animation, as it is how a player in another tab learns of their turn.
 * @param {Game} game
 */
function showTitle(game) {
  document.title = `${describeStatus(game, ticket?.seat ?? null)} · Knucklebones`;
}

/** @param {Game} game */
async function draw(game) {
  open = undefined;
  main.ariaBusy = null;
  main.dataset.status ??= game.status;
  showLobby(game, ticket !== null);
  find("#watching", HTMLElement).hidden = ticket !== null || game.status === "waiting";
  find("#hint-switch", HTMLElement).hidden = !(ticket && game.level && game.roll);
  if (game.status !== "over") main.dataset.status = game.status;

  await table.advance(game);

  main.dataset.status = game.status;
  main.dataset.moves = String(game.moves);
  if (game.status === "over") showEnding(game);
  if (ticket && game.roll?.seat === ticket.seat) open = game;
  showHint().catch(notify);
}

/** @param {Game} game */
function showEnding(game) {
  find("#ending", HTMLElement).hidden = false;
  const next = find("#next", HTMLAnchorElement);
  next.hidden = !game.rematch;
  next.href = `/games/${game.rematch}`;
  rematch.hidden = !ticket || game.rematch !== null;
  if (!ticket) return;
  const opponent = other(ticket.seat);
  const asked = game.players[ticket.seat].wants_rematch;
  const challenged = !game.rematch && game.players[opponent].wants_rematch;
  rematch.ariaDisabled = String(asked);
  rematch.textContent = asked ? "Rematch offered" : challenged ? "Accept rematch" : "Rematch";
  if (challenged) {
    find("#commentary", HTMLElement).textContent = `${nameOf(game, opponent)} wants a rematch.`;
  }
}

/** @param {number} column */
async function choose(column) {
  const game = open;
  if (!game?.roll?.options.some((option) => option.column === column)) return;
  open = undefined;
  table.withdraw();
  notify();
  const options = { token: ticket?.token, body: { number: game.moves + 1, column } };
  try {
    receive(await insist(() => request("POST", `/${id}/moves`, options)));
  } catch (refusal) {
    notify(refusal);
    if (game !== latest) return;
    open = game;
    table.show(game);
  }
}

async function showHint() {
  const game = open;
  table.showHint([]);
  if (!game?.level || !hints.checked) return;
  /** @type {Hint | null} */
  const hint = await insist(async () =>
    game === open ? request("GET", `/${id}/hint`, { token: ticket?.token }) : null,
  ).catch((refusal) => {
    if (game === open) throw refusal;
    return null; // The viewer moved without waiting for it.
  });
  if (game === open && hints.checked && hint?.number === game.moves + 1) {
    table.showHint(hint.choices);
  }
}

/** @param {KeyboardEvent} event */
function press(event) {
  const typing = event.target instanceof HTMLInputElement && event.target !== hints;
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[1-3]$/.test(event.key)) void choose(Number(event.key));
  if (event.key === "ArrowLeft") table.moveFocus(-1);
  if (event.key === "ArrowRight") table.moveFocus(1);
}

async function showReview() {
  /** @type {Review} */
  const review = await request("GET", `/${id}/review`);
  const game = latest;
  if (!game) return;
  openReview(game, review, ticket?.seat ?? 0, (turn) =>
    turn ? table.recall(game, turn) : table.show(game),
  );
  reviewButton.hidden = true;
  find("#review h2", HTMLElement).focus();
}

prepareLobby(id, (seated, game) => {
  // The socket may have brought this state first, and had it drawn for a spectator.
  drawing = drawing
    .then(() => {
      ticket = seated;
      table = new Table(seated.seat, choose);
      if (!latest || latest.version < game.version) latest = game;
      showTitle(latest);
      return draw(latest);
    })
    .catch(notify);
});
hints.checked = recall("hints") === "true";
hints.addEventListener("change", () => {
  remember("hints", String(hints.checked));
  showHint().catch(notify);
});
rematch.addEventListener("click", () =>
  attempt(rematch, async () => {
    receive(await insist(() => request("POST", `/${id}/rematch`, { token: ticket?.token })));
  }),
);
reviewButton.addEventListener("click", () => attempt(reviewButton, showReview));
document.addEventListener("keydown", press);

follow(id, receive, (connected) => {
  find("#connection", HTMLElement).textContent = connected ? "" : "Reconnecting…";
}).catch((refusal) => {
  main.ariaBusy = null;
  main.dataset.status = "gone";
  find("#connection", HTMLElement).textContent = "";
  find("#gone p", HTMLElement).textContent = refusal.message;
});
