import assert from "node:assert/strict";
import { readdir, readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import type { ElementHandle, KeyInput, MouseButton, Page } from "puppeteer-core";
import type { Cell } from "waygrid/editor";
import { downloads, duplicate, type Setting, visit } from "./browser.ts";

export const pageUrl = pathToFileURL(process.env.PLAYGROUND ?? "../build-web/playground.html").href;
/** In the first format, which has no name. */
export const linkTo = (text: string | Buffer) => `#v1=${deflateSync(text).toString("base64url")}`;

/** Runs in the page: the control that shows under this name, in the topmost dialog if any. */
function findControl(name: string): Element | undefined {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const ownText = (holder: Element) =>
    [...holder.childNodes]
      .map((node) => (node instanceof Text ? node.data : ""))
      .join("")
      .trim();
  return [...scope.querySelectorAll("button, input, select, textarea, summary")].find(
    (control) =>
      control.checkVisibility() &&
      (control.ariaLabel ?? ownText(control.closest("label") ?? control)) === name,
  );
}

/** The playground as a user handles it. Each action waits until the page has done with it. */
export class Playground {
  private constructor(readonly page: Page) {}

  static async open(fragment = "", setting: Setting = {}): Promise<Playground> {
    const playground = new Playground(await visit(pageUrl + fragment, setting));
    await playground.settle();
    return playground;
  }

  /** A fresh page on which this level has been pasted. */
  static async with(level: string, setting: Setting = {}): Promise<Playground> {
    const playground = await Playground.open("", setting);
    await playground.load(level);
    return playground;
  }

  async settle(): Promise<void> {
    await this.page.waitForFunction(
      () => !document.querySelector("[aria-busy=true], #busy:not([hidden])"),
    );
  }

  text(selector: string): Promise<string> {
    return this.page.$eval(selector, (found) => found.textContent);
  }

  /** Waits for an element to hold this text. */
  async shows(selector: string, text: string | RegExp): Promise<void> {
    const pattern =
      typeof text === "string" ? `^${text.replace(/[^\w\s]/g, "\\$&")}$` : text.source;
    const holds = (where: string, wanted: string) =>
      new RegExp(wanted).test(document.querySelector(where)?.textContent ?? "");
    try {
      await this.page.waitForFunction(holds, {}, selector, pattern);
    } catch {
      assert.fail(`${selector} holds "${await this.text(selector)}", not ${String(text)}`);
    }
  }

  async control(name: string): Promise<ElementHandle<HTMLInputElement>> {
    const found = await this.page
      .waitForFunction(findControl, {}, name)
      .catch(() => assert.fail(`no control is called ${name}`));
    return found as ElementHandle<HTMLInputElement>;
  }

  has(name: string): Promise<boolean> {
    return this.page.evaluateHandle(findControl, name).then((found) => found.asElement() !== null);
  }

  async isEnabled(name: string): Promise<boolean> {
    return (await this.control(name)).evaluate(({ disabled }) => !disabled);
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) await (await this.control(name)).click();
  }

  /** Types over a field, and leaves it. */
  async fill(name: string, text: string): Promise<void> {
    await (
      await this.control(name)
    ).evaluate((field) => {
      field.focus();
      field.select();
    });
    await this.page.keyboard.type(text);
    await this.keys("Tab");
  }

  /** Picks the first option whose text starts so. */
  async choose(name: string, option: string): Promise<void> {
    const list = await this.control(name);
    const values = await list.$$eval("option", (all) =>
      all.map(({ text, value }) => ({ text, value })),
    );
    const chosen = values.find(({ text }) => text.startsWith(option));
    assert.ok(chosen, `${name} has no ${option}`);
    await list.select(chosen.value);
  }

  /** Such as `Control+z`. */
  async keys(...chords: string[]): Promise<void> {
    for (const chord of chords) {
      const keys = chord.replace("Space", " ").split(/\+(?=.)/) as KeyInput[];
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
    }
  }

  /** As Ctrl-V does, wherever the focus is. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      const event = new Event("paste", { bubbles: true, cancelable: true });
      document.activeElement?.dispatchEvent(Object.assign(event, { clipboardData }));
    }, text);
  }

  /** Pastes a level, and waits until it is solved and drawn. */
  async load(text: string): Promise<void> {
    await this.page.$eval("#name", (heading) => (heading.textContent = ""));
    await this.paste(text);
    await this.shows("#name", /./);
    await this.settle();
  }

  /** Drops files on the page, or pastes them. */
  async give(how: "drop" | "paste", ...paths: string[]): Promise<void> {
    const files = await Promise.all(
      paths.map(async (path) => [basename(path), [...(await readFile(path))]] as const),
    );
    await this.page.evaluate(
      (type, given) => {
        const data = new DataTransfer();
        for (const [name, bytes] of given) data.items.add(new File([new Uint8Array(bytes)], name));
        const event = new Event(type, { bubbles: true, cancelable: true });
        document.body.dispatchEvent(
          Object.assign(event, { clipboardData: data, dataTransfer: data }),
        );
      },
      how,
      files,
    );
  }

  /** A cell's side, and the place of the map's corner in the window. */
  async view(): Promise<{ x: number; y: number; cell: number }> {
    await this.page.waitForFunction(() => !document.querySelector("#board[aria-busy=true]"));
    return this.page.$eval("canvas#board", (canvas) => {
      canvas.scrollIntoView({ block: "nearest" });
      const [x = 0, y = 0, cell = 0] = (canvas.dataset.view ?? "").split(",").map(Number);
      const { left, top } = canvas.getBoundingClientRect();
      return { x: left + x, y: top + y, cell };
    });
  }

  /** A point in the window, so far down and across a cell. */
  async pointOf([row, col]: Cell, down = 0.5, across = down): Promise<[x: number, y: number]> {
    const { x, y, cell } = await this.view();
    return [Math.round(x + (col + across) * cell), Math.round(y + (row + down) * cell)];
  }

  async drag(from: Cell, to: Cell = from, button: MouseButton = "left"): Promise<void> {
    const [start, end] = [await this.pointOf(from), await this.pointOf(to)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(...end);
    await this.page.mouse.up({ button });
  }

  async touch(from: Cell, to: Cell = from): Promise<void> {
    const [start, end] = [await this.pointOf(from), await this.pointOf(to)];
    const finger = await this.page.touchscreen.touchStart(...start);
    if (from !== to) await finger.move(...end);
    await finger.end();
  }

  /** The colour at a point of a cell, by default that of its ground, as `rrggbb`. */
  async colourOf(cell: Cell, down = 0.12, across = down): Promise<string> {
    await this.settle();
    return this.page.$eval(
      "canvas#board",
      (canvas, [x, y]) => {
        const { left, top, width } = canvas.getBoundingClientRect();
        const scale = canvas.width / width;
        const pixel = canvas
          .getContext("2d")
          ?.getImageData((x - left) * scale, (y - top) * scale, 1, 1);
        return Array.from(pixel?.data.slice(0, 3) ?? [], (part) =>
          part.toString(16).padStart(2, "0"),
        ).join("");
      },
      await this.pointOf(cell, down, across),
    );
  }

  /** The file that the Save button gives, after these answers. */
  async download(...answers: string[]): Promise<{ name: string; text: string }> {
    await (await this.control("Save")).evaluate((save) => save.click());
    await this.click(...answers);
    const signal = AbortSignal.timeout(30_000);
    for (;;) {
      // While a browser is still writing, there is a file with another ending, or an empty one.
      const [name = "", ...others] = await readdir(downloads);
      const isWritten = name.endsWith(".txt") && others.length === 0;
      try {
        const text = isWritten ? await readFile(join(downloads, name), "utf8") : "";
        if (text) return await rm(join(downloads, name)).then(() => ({ name, text }));
      } catch (error) {
        // Firefox starts under a random name, which may be gone by now.
        if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      }
      await setTimeout(10, undefined, { signal });
    }
  }

  async saved(...answers: string[]): Promise<string> {
    return (await this.download(...answers)).text;
  }

  async sharedLink(): Promise<string> {
    await this.click("Share…");
    const link = await (await this.control("Link")).evaluate(({ value }) => value);
    await this.click("Close");
    return link;
  }

  async rename(name: string): Promise<void> {
    await this.page.$eval(
      "h2#name",
      (heading, text) => {
        heading.focus();
        heading.textContent = text;
        heading.blur();
      },
      name,
    );
  }

  /** The names in the list of levels, the latest first. */
  async levels(): Promise<string[]> {
    await this.click("Levels…");
    const names = await this.page.$$eval("#level-list b", (all) => all.map((it) => it.textContent));
    await this.click("Close");
    return names;
  }

  /** Opens a level from the list, by its name or its place. */
  async openLevel(which: string | number): Promise<void> {
    await this.click("Levels…");
    const isFound = await this.page.$$eval(
      "#level-list b",
      (all, wanted) => {
        const found = all.find((name, place) => name.textContent === wanted || place === wanted);
        found?.click();
        return found !== undefined;
      },
      which,
    );
    assert.ok(isFound, `the list has no level ${which}`);
    await this.page.waitForFunction(() => !document.querySelector("dialog[open]"));
    await this.settle();
  }

  /** Waits until nothing is left to store. */
  kept(): Promise<void> {
    return this.shows("#kept", /is kept|joins/);
  }

  /** Another tab as the browser's Duplicate makes it, with a copy of this one's session. */
  async duplicate(): Promise<Playground> {
    await this.kept();
    const copy = new Playground(await duplicate(this.page));
    await copy.settle();
    return copy;
  }

  async reload(): Promise<void> {
    await this.page.bringToFront();
    await this.kept();
    await this.page.reload();
    await this.settle();
  }
}
