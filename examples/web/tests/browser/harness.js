// A real server process on loopback, and real Chromium contexts that visit it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";

import axe from "axe-core";
import { chromium } from "playwright-core";

/** Only there to turn a hang into a failure. */
const PATIENCE_MS = 120_000;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
export const STILL = { reducedMotion: "reduce" };

export function launchBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const executablePath =
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert.ok(executablePath, "Put chromium on PATH, or set CHROMIUM to the browser's path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu"], timeout: PATIENCE_MS });
}

/** One test's server and visitors. */
export class Site {
  #browser;
  #folder = mkdtempSync(join(tmpdir(), "noughts-web-"));
  #server;
  #contexts = [];
  /** What no page may do: throw, break the security policy, or load from elsewhere. */
  faults = [];
  address = "http://127.0.0.1:0";

  static async open(test, browser) {
    const site = new Site();
    site.#browser = browser;
    test.after(() => site.#close());
    await site.start();
    return site;
  }

  /** Starts the server, after the first time on the same port. */
  async start() {
    assert.ok(process.env.NOUGHTS_WEB, "Set NOUGHTS_WEB to the server's path, as ./test does.");
    const database = join(this.#folder, "games.sqlite");
    const options = ["--listen", new URL(this.address).host, "--database", database];
    this.#server = spawn(process.env.NOUGHTS_WEB, options, {
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(this.#server.stdout)) {
      this.address = line;
      return;
    }
    assert.fail("The server did not start.");
  }

  async kill() {
    if (this.#server?.kill("SIGKILL")) await once(this.#server, "exit");
  }

  /** A page in a context of its own, which shares nothing with the others. */
  async visit(url, ...settings) {
    const context = await this.#browser.newContext(Object.assign({}, ...settings));
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      if (/Security Policy|Trusted/.test(message.text())) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().includes(`${this.address}/`)) this.faults.push(request.url());
    });
    await page.goto(new URL(url, this.address).href);
    return page;
  }

  async #close() {
    for (const context of this.#contexts) await context.close();
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}

/** Asks the server from inside a game's page, with that browser's token if it has one. */
export function ask(page, route = "", body = undefined) {
  return page.evaluate(
    async ([route, body]) => {
      const [{ request }, { ticketFor }] = [
        await import("/page/api.js"),
        await import("/page/storage.js"),
      ];
      const id = location.pathname.split("/")[2];
      const options = { token: ticketFor(id)?.token, body };
      return request(body ? "POST" : "GET", `/${id}${route}`, options).catch(({ code }) => code);
    },
    [route, body],
  );
}

/** Waits until the page has acted out the game's moves, and checks all that it then shows. */
export async function assertShows(page, game) {
  await page.locator(`main[data-moves="${game.moves}"][data-status="${game.status}"]`).waitFor();
  const shown = await page.evaluate(() =>
    [0, 1].map((seat) => {
      const half = document.querySelector(`.half[data-seat="${seat}"]`);
      const columns = [...half.querySelectorAll(".column")].map((column) => ({
        score: Number(column.querySelector(".score").textContent),
        dice: [...column.querySelectorAll(".die")].map((die) => ({
          face: die.querySelectorAll(".pip").length,
          alike: Number(die.className.match(/alike-(\d)/)[1]),
        })),
      }));
      const total = Number(half.querySelector(".total").textContent);
      return { columns, total, tray: half.querySelector(".thrown")?.dataset.face ?? null };
    }),
  );
  const tray = (seat) => (game.roll?.seat === seat ? String(game.roll.face) : null);
  assert.deepEqual(
    shown,
    game.boards.map((board, seat) => ({ ...board, tray: tray(seat) })),
  );
}

/** Checks a screen for accessibility and for width, and saves it if SCREENSHOTS names a folder. */
export async function inspect(page, name) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
  }
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  assert.deepEqual(found, [], name);
  const width = await page.evaluate(() => {
    const parts = [...document.querySelectorAll("main > *")];
    const edges = parts.map((part) => part.getBoundingClientRect().right);
    return Math.max(document.documentElement.scrollWidth, ...edges);
  });
  assert.ok(width <= page.viewportSize().width, `${name} is ${width} pixels wide`);
}
