// The studio's folder on a plain file server, under a sub-path, and a browser to open it with.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { launchers } from "../support/browsers.mjs";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const folder = inProject("build/studio");
// It has none for WebAssembly, as some hosts do not.
const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".json": "application/json" };

export async function openStudio(browserName = "chromium") {
  const base = "/some/one/studio/";
  const faults = [];
  // Set `isOffline`, or give `edit` a function of a file's name and bytes.
  const host = { isOffline: false, edit: (name, bytes) => bytes };
  const server = createServer((request, response) => {
    if (host.isOffline) return request.socket.destroy();
    const name = request.url.split("?")[0].slice(base.length) || "index.html";
    if (request.method !== "GET" || !request.url.startsWith(base) || !existsSync(join(folder, name))) {
      faults.push(`${request.method} ${request.url}`);
      return response.writeHead(404).end();
    }
    response.writeHead(200, { "content-type": types[extname(name)] ?? "application/octet-stream", "cache-control": "no-store" });
    response.end(host.edit(name, readFileSync(join(folder, name))));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}${base}`;
  const browser = await launchers[browserName]();

  async function tab(context, link = `${address}#/?lang=ru`) {
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
    page.on("request", (request) => request.url().startsWith(address) || request.url().startsWith("blob:") || faults.push(request.url()));
    await page.goto(link);
    await settled(page);
    return page;
  }

  // Each has storage of its own.
  async function visit(link, options = {}) {
    const context = await browser.newContext({ viewport: { width: 360, height: 740 }, locale: "ru", ...options });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 90_000));
    return tab(context, link);
  }

  async function close() {
    await browser.close();
    server.closeAllConnections();
    server.close();
    assert.deepEqual(faults, []);
  }

  return { address, host, visit, tab, close };
}

// Until the page has come, and its own scripts have been fetched and run.
export async function settled(page) {
  await page.locator("#page:not([aria-busy]):not(:has(#loading))").waitFor({ state: "attached" });
}

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true })).first().click();
  await settled(page);
}

export async function go(page, path) {
  await page.evaluate((to) => club.go(`#${to}`), path);
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

// As a phone's chooser would put it there.
export async function choose(page, name, bytes) {
  await page.locator("input[type=file]").evaluate((box, [fileName, numbers]) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(numbers)], fileName));
    box.files = chosen.files;
  }, [name, [...Buffer.from(bytes)]]);
}

export const mainText = (page) => page.locator("main").textContent();
export const toCopy = (page, box) => page.locator(`#${box} textarea`).inputValue();

// An operation, as the site's API has it.
export const ask = (page, path, body) =>
  page.evaluate(async ([to, json]) => {
    const response = await club.fetch(`#/api/v1${to}`, { method: "POST", body: json });
    return { status: response.status, json: await response.json() };
  }, [path, JSON.stringify(body)]);
