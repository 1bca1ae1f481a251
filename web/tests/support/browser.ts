// Headless Chromium or, with TEST_BROWSER=firefox, Firefox. Each test has a profile of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { type BrowserContext, launch, type Page, type Viewport } from "puppeteer-core";

export const isFirefox = process.env.TEST_BROWSER === "firefox";
export const desktop: Viewport = { width: 1360, height: 900 };
export const phone: Viewport = { width: 360, height: 740, deviceScaleFactor: 2, hasTouch: true };

/** For the tests' own files, and for what the page downloads. */
export const scratch = mkdtempSync(join(tmpdir(), "waygrid-"));
export const downloads = mkdtempSync(join(scratch, "downloads-"));

const found = (program: string) =>
  execFileSync("sh", ["-c", `command -v ${program}`])
    .toString()
    .trim();

// Puppeteer itself turns off updates, telemetry and background traffic.
const launching = launch(
  isFirefox
    ? {
        browser: "firefox",
        executablePath: process.env.FIREFOX ?? found("firefox-esr"),
        extraPrefsFirefox: {
          "network.dns.disabled": true,
          "network.trr.mode": 5,
          "browser.download.alwaysOpenPanel": false, // It would take the focus from the page.
        },
      }
    : {
        executablePath: process.env.CHROMIUM ?? found("chromium"),
        args: [
          ...["--no-sandbox", "--disable-gpu", "--disable-quic", "--disable-component-update"],
          "--host-resolver-rules=MAP * ~NOTFOUND",
        ],
      },
);
const profiles: BrowserContext[] = [];
const faults: string[] = [];
/** tsx wraps named functions in this, those that are sent to the page too. */
const naming = "window.__name = (named) => named";

afterEach(async () => {
  for (const profile of profiles.splice(0)) await profile.close();
  assert.deepEqual(faults.splice(0), [], "no page may throw, open an alert or use the network");
});

after(async () => {
  await (await launching).close();
  rmSync(scratch, { recursive: true });
});

export interface Setting {
  viewport?: Viewport;
  /** Another tab of the same profile. */
  beside?: Page;
  /** Runs before the page's own code. */
  prepare?: string | (() => void);
}

async function newProfile(): Promise<BrowserContext> {
  const downloadBehavior = { policy: "allow", downloadPath: downloads } as const;
  const profile = await (await launching).createBrowserContext({ downloadBehavior });
  profiles.push(profile);
  return profile;
}

async function watch(page: Page, setting: Setting): Promise<void> {
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("dialog", (box) => {
    if (box.type() !== "beforeunload") faults.push(`alert: ${box.message()}`);
    void box.accept();
  });
  page.on("request", (request) => {
    if (!/^(file|blob|data):/.test(request.url())) faults.push(request.url());
  });
  await page.setViewport(setting.viewport ?? desktop);
  await page.evaluateOnNewDocument(naming);
  if (setting.prepare) await page.evaluateOnNewDocument(setting.prepare);
}

export async function visit(url: string, setting: Setting = {}): Promise<Page> {
  const page = await (setting.beside?.browserContext() ?? (await newProfile())).newPage();
  await watch(page, setting);
  await page.goto(url);
  return page;
}

/**
 * A tab that the page opens gets a copy of its session from the browser. `prepare` cannot make one:
 * on a page from disk, Chromium at times shows an empty session to a script that runs so early.
 */
export async function duplicate(page: Page): Promise<Page> {
  const coming = new Promise<Page | null>((resolve) => page.once("popup", resolve));
  await page.evaluate(() => void open(location.href));
  const copy = await coming;
  assert.ok(copy);
  await watch(copy, {});
  await copy.waitForSelector("body[aria-busy=false]");
  await copy.evaluate(naming);
  return copy;
}
