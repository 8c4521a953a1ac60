// A served club of its own, and separate Chromium profiles to visit it with.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const binary = process.env.SEKUNDANT ?? fileURLToPath(new URL("../../build/sekundant", import.meta.url));
const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);

export async function openClub() {
  const folder = mkdtempSync(join(tmpdir(), "sekundant-browser-"));
  const server = spawn(binary, ["serve", "--port", "0", "--rate", "0", "--lang", "en", "--club", join(folder, "club.db")], {
    env: { ...process.env, TZ: "UTC" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  const exited = once(server, "exit");
  const keeperLink = await new Promise((resolve, reject) => {
    let printed = "";
    server.stdout.on("data", (chunk) => {
      const link = (printed += chunk).match(/http\S+#[0-9a-f]{64}/);
      if (link) resolve(link[0]);
    });
    exited.then(() => reject(new Error("The server stopped.")));
  });
  const origin = new URL(keeperLink).origin;
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const faults = [];

  // Each has its own cookies and storage.
  async function visit(link, options = {}) {
    const context = await browser.newContext({ baseURL: origin, viewport: { width: 360, height: 740 }, locale: "en", permissions: ["clipboard-read", "clipboard-write"], ...options });
    context.setDefaultTimeout(90_000);
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    page.on("request", (request) => {
      const sent = `${request.url().split("#")[0]} ${request.headers().referer}`;
      if (!sent.startsWith(origin) || /[0-9a-f]{64}/.test(sent)) faults.push(`requested ${sent}`);
    });
    if (link) {
      await page.goto(link, { waitUntil: "commit" });
      await page.waitForURL(`${origin}/`);
    }
    return page;
  }

  async function close() {
    await browser.close();
    server.kill("SIGTERM");
    const [status] = await exited;
    rmSync(folder, { recursive: true });
    assert.equal(status, 0);
    assert.deepEqual(faults, []);
  }

  return { origin, keeperLink, visit, close };
}

// Presses a button or a link that leads to another page, and waits until that page's scripts have run.
export async function press(page, name) {
  const control = page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true })).first();
  await control.waitFor();
  await Promise.all([page.waitForEvent("load"), control.click()]);
}

export async function fill(page, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = page.locator(`[name="${name}"]`).first();
    if (await control.evaluate((element) => element.tagName === "SELECT")) await control.selectOption(value);
    else await control.fill(value);
  }
}

export async function copied(page, box) {
  await page.bringToFront();
  await page.locator(`#${box} button`).click();
  await page.locator(`#${box} button[data-label]`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}
