// Talks to the server, and keeps at it through restarts and lost connections.

import { pause } from "./dom.js";

/** @import { Game } from "./types.js" */

const RETRY_MS = 1000;
const REQUEST_TIMEOUT_MS = 30_000;
/** The server repeats itself every 20 seconds, so a socket this quiet is dead. */
const SILENCE_MS = 45_000;

/** The server understood, and said no. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @template Answer
 * @param {"GET" | "POST"} method
 * @param {string} path what follows `/api/games`
 * @param {{ token?: string, body?: object }} options
 * @returns {Promise<Answer>}
 */
export async function request(method, path, { token, body } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  let response, answer;
  try {
    response = await fetch(`/api/games${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    answer = await response.json();
  } catch (cause) {
    throw new Error("The server can't be reached.", { cause });
  }
  if (!response.ok) throw new Refusal(answer.error, answer.message);
  return answer;
}

/** Waits for a varied time, so that the pages don't all return to a restarted server at once. */
function backOff() {
  return pause(RETRY_MS * (0.5 + Math.random()));
}

/**
 * Repeats a request until the server answers it. Only for requests that count once.
 * @template Answer
 * @param {() => Promise<Answer>} send
 * @returns {Promise<Answer>}
 */
export async function insist(send) {
  for (;;) {
    try {
      return await send();
    } catch (problem) {
      if (problem instanceof Refusal && problem.code !== "too_many_requests") throw problem;
      await backOff();
    }
  }
}

/**
 * Reports every state of a game, reconnecting as needed. Ends only by throwing the refusal of a
 * game that is gone.
 * @param {string} id
 * @param {(game: Game) => void} onGame
 * @param {(connected: boolean) => void} onConnection
 */
export async function follow(id, onGame, onConnection) {
  for (;;) {
    try {
      // A socket that is refused can't tell why, so ask over HTTP first.
      onGame(await request("GET", `/${id}`));
      await listen(id, (game) => {
        onConnection(true);
        onGame(game);
      });
    } catch (problem) {
      if (problem instanceof Refusal && problem.code === "no_such_game") throw problem;
    }
    onConnection(false);
    await backOff();
  }
}

/**
 * Reports what one socket receives, until it closes or falls silent.
 * @param {string} id
 * @param {(game: Game) => void} onGame
 * @returns {Promise<void>}
 */
function listen(id, onGame) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${id}/live`);
    const end = () => {
      clearTimeout(watchdog);
      socket.close();
      resolve();
    };
    let watchdog = setTimeout(end, SILENCE_MS);
    socket.addEventListener("close", end);
    socket.addEventListener("message", ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE_MS);
      onGame(JSON.parse(data));
    });
  });
}
