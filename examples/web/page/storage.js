// What this browser remembers: its preferences, and the tickets to its seats.

/** @import { Ticket } from "./types.js" */

const TICKET = "ticket:";

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // A browser that blocks storage can still watch.
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch (cause) {
    throw new Error("To keep your seat, allow this site to store data in your browser.", { cause });
  }
}

/**
 * @param {string} id
 * @returns {(Ticket & { saved: number }) | null}
 */
export function ticketFor(id) {
  return JSON.parse(recall(TICKET + id) ?? "null");
}

/**
 * @param {string} id
 * @param {Ticket} ticket
 */
export function keepTicket(id, { seat, token }) {
  remember(TICKET + id, JSON.stringify({ seat, token, saved: Date.now() }));
}

/** @param {string} id */
export function dropTicket(id) {
  localStorage.removeItem(TICKET + id);
}

/** @returns {string[]} the games in which this browser has a seat, newest first */
export function ticketedGames() {
  const saved = (/** @type {string} */ id) => ticketFor(id)?.saved ?? 0;
  if (recall("name") === null) return []; // Never played, or storage is blocked.
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(TICKET))
    .map((key) => key.slice(TICKET.length))
    .sort((a, b) => saved(b) - saved(a));
}
