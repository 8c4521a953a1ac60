// A served club of its own, and separate Chromium profiles to visit it with.
import assert from "node:assert/strict";
import { launchers } from "../support/browsers.mjs";
import { serveClub } from "../support/server.mjs";

export async function openClub(flags) {
  const { folder, origin, keeperLink, links, stop } = await serveClub(flags);
  const browser = await launchers.chromium();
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
      await page.waitForURL(link.replace(/enter#.*/, ""));
    }
    return page;
  }

  // As the keeper. With a body it is a POST.
  async function api(path, body) {
    const headers = { authorization: `Bearer ${keeperLink.split("#")[1]}` };
    const response = await fetch(`${origin}/api/v1${path}`, body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers });
    const json = await response.json();
    assert.equal(response.status, 200, json.error);
    return json;
  }

  // Enrols characters with one sheet, and gives each a link of his own name and a Russian browser.
  async function players(rules, names, sheet = {}, options = {}) {
    const { characters } = await api("/characters", { rules, fighter: names.map((name) => ({ name, ...sheet })) });
    const all = [];
    for (const { id, name } of characters) {
      const link = (await api("/links", { name, characters: [id] })).url;
      all.push({ id, name, link, page: await visit(link, { locale: "ru", ...options }) });
    }
    return all;
  }

  async function close() {
    await browser.close();
    await stop();
    assert.deepEqual(faults, []);
  }

  return { folder, origin, keeperLink, links, visit, api, players, close };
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
    const type = await control.evaluate((element) => element.type);
    if (type === "select-one") await control.selectOption(value);
    else if (type === "radio") await page.locator(`[name="${name}"][value="${value}"]`).first().check();
    else await control.fill(value);
  }
}

export async function copied(page, box) {
  await page.bringToFront();
  await page.locator(`#${box} button[data-copied]`).click();
  await page.locator(`#${box} button[data-label]`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}
