// The built page in headless Chromium, and the command that it is held to.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { Cell } from "../src/protocol.ts";

export const pageUrl = pathToFileURL("../build-web/playground.html").href;

/** Runs the command, which `WAYGRID` may name. */
export function waygrid(words: string, input = "", ...more: string[]) {
  const command = process.env.WAYGRID ?? resolve("../build/waygrid");
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 26 } as const;
  const outcome = spawnSync(command, [...words.split(" "), ...more], options);
  assert.ifError(outcome.error);
  return outcome;
}

const launching = chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
const faults: string[] = [];

afterEach(async () => {
  for (const context of (await launching).contexts()) await context.close();
});

after(async () => {
  await (await launching).close();
  assert.deepEqual(faults, [], "no page may throw, open an alert or use the network");
});

export async function visit(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await (await launching).newPage({ offline: true, ...options });
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (alert) => {
    faults.push(`alert: ${alert.message()}`);
    void alert.dismiss();
  });
  page.on("request", (request) => {
    if (!/^(file|blob|data):/.test(request.url())) faults.push(request.url());
  });
  await page.goto(url);
  return page;
}

/** The playground as a user handles it. */
export class Playground {
  private constructor(readonly page: Page) {}

  static async open(fragment = "", options: BrowserContextOptions = {}): Promise<Playground> {
    const playground = new Playground(await visit(pageUrl + fragment, options));
    await playground.shows("#legend", /start/);
    return playground;
  }

  /** Waits for an element to hold this text. */
  async shows(selector: string, text: string | RegExp): Promise<void> {
    const found = this.page.locator(selector);
    const escaped = (plain: string) => plain.replace(/[^\w\s]/g, "\\$&");
    const hasText = typeof text === "string" ? new RegExp(`^${escaped(text)}$`) : text;
    try {
      await found.filter({ hasText }).waitFor({ state: "attached" });
    } catch {
      assert.fail(`${selector} holds "${await found.textContent()}", not ${String(text)}`);
    }
  }

  click(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** As Ctrl-V does, wherever the focus is. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      const options = { clipboardData, bubbles: true, cancelable: true };
      document.activeElement?.dispatchEvent(new ClipboardEvent("paste", options));
    }, text);
  }

  /** Pastes a level, and waits until it is drawn with this caption. */
  async load(text: string, caption: string): Promise<void> {
    await this.paste(text);
    await this.shows("#caption", caption);
  }

  /** A point on the page, `share` of the way down and across a cell. */
  pointOf([row, col]: Cell, share = 0.5): Promise<{ x: number; y: number }> {
    return this.page.locator("#board").evaluate(
      (canvas, [down, across]) => {
        const style = getComputedStyle(canvas);
        const margin = parseFloat(style.getPropertyValue("--margin"));
        const cell = parseFloat(style.getPropertyValue("--cell"));
        const { left, top } = canvas.getBoundingClientRect();
        return { x: left + margin + across * cell, y: top + margin + down * cell };
      },
      [row + share, col + share] as const,
    );
  }

  async drag(from: Cell, to: Cell = from): Promise<void> {
    const [start, end] = [await this.pointOf(from), await this.pointOf(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    await this.page.mouse.up();
  }

  /** The colour of a cell's ground, as `rrggbb`. */
  async colourOf(cell: Cell): Promise<string> {
    return this.page.locator("#board").evaluate(
      (canvas: HTMLCanvasElement, { x, y }) => {
        const { left, top } = canvas.getBoundingClientRect();
        const pixel = canvas.getContext("2d")?.getImageData(x - left, y - top, 1, 1).data ?? [];
        return Array.from(pixel.slice(0, 3), (part) => part.toString(16).padStart(2, "0")).join("");
      },
      await this.pointOf(cell, 0.1),
    );
  }

  /** The level, as the Save button gives it. */
  async saved(): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.click("Save");
    return readFile(await (await download).path(), "utf8");
  }
}
