// Every kind of page that can be reached in the example club, at 360 px in Russian: axe-core finds nothing serious, and nothing scrolls sideways.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { openClub, press } from "./harness.mjs";

let club;
before(async () => (club = await openClub(["--demo", "--lang", "ru"])));
after(() => club.close());

async function faultsOf(page) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    // One of each kind is enough, and a protocol has hundreds.
    const kinds = new Map([...document.querySelectorAll("details")].map((fold) => [fold.closest(".protocol") ? fold.className : fold, fold]));
    for (const fold of kinds.values()) fold.open = true;
    const { violations } = await globalThis.axe.run({ resultTypes: ["violations"] });
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const isWide = document.documentElement.scrollWidth > innerWidth;
    return [...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`), ...(isWide ? ["scrolls sideways"] : [])];
  });
  return faults.map((fault) => `${page.url().slice(0, 120)} ${fault}`);
}

// Pages that differ only in a number, or in their rules, are of one kind.
const kindOf = ({ pathname }) => pathname.replace(/\d+/g, "N").replace(/^\/rules\/.+/, "/rules/NAME");

async function crawl(page, origin = club.origin, isWanted = () => true) {
  const seen = new Set();
  const faults = [];
  const kinds = [];
  const addresses = ["/"];
  for (const address of addresses) {
    await page.goto(address);
    faults.push(...(await faultsOf(page)));
    for (const link of await page.locator("a[href]:not([download])").evaluateAll((all) => all.map(({ href }) => href))) {
      const url = new URL(link);
      if (url.origin !== origin || !isWanted(url.pathname) || /^\/api|\.\w+$/.test(url.pathname) || url.searchParams.has("lang") || seen.has(kindOf(url))) continue;
      seen.add(kindOf(url));
      kinds.push(kindOf(url));
      if (url.pathname !== "/") addresses.push(url.pathname + url.search);
    }
  }
  return { faults, kinds };
}

test("the keeper's pages, which include a visitor's", async () => {
  const { faults, kinds } = await crawl(await club.visit(club.keeperLink, { locale: "ru" }));
  assert.deepEqual(faults, []);
  for (const kind of ["/fights/N/moves", "/characters/N", "/links/N", "/rolls/N", "/editor", "/tools", "/guides/keeper"]) assert.ok(kinds.includes(kind), kind);
});

test("a player's pages, in the dark", async () => {
  const { faults, kinds } = await crawl(await club.visit(club.links[0], { locale: "ru", colorScheme: "dark" }));
  assert.deepEqual(faults, []);
  assert.ok(kinds.includes("/challenges/new"));
});

test("a host's pages, and those on the way into a club", async (context) => {
  const server = await openClub(["--clubs", "FOLDER/clubs", "--demo", "--lang", "ru"]);
  context.after(server.close);
  await server.api("/invitations", { note: "Для Дениса" });
  const page = await server.visit(server.keeperLink, { locale: "ru" });
  const { faults, kinds } = await crawl(page, server.origin, (path) => /^\/(host|found|bring|invitations|me)/.test(path));
  for (const kind of ["/found", "/bring", "/invitations", "/host/clubs/demo"]) assert.ok(kinds.includes(kind), kind);
  const look = async () => faults.push(...(await faultsOf(page)));
  await page.goto("/c/demo/join");
  await look();
  await page.goto("/found");
  await page.locator("[name=name]").fill("Клуб");
  for (const name of ["Основать клуб", "Показать мою ссылку"]) {
    await press(page, name);
    await look();
  }
  await page.locator("[name=link]").fill(await page.locator(".secret").innerText());
  for (const name of ["Ссылка сохранена", "Дальше"]) {
    await press(page, name);
    await look();
  }
  await page.goto("/c/klub/backup");
  await look();
  assert.deepEqual(faults, []);
});

test("every game's rules, and pages that no link leads to", async () => {
  const page = await club.visit(null, { locale: "ru" });
  const faults = [];
  const { rules } = await club.api("/rules");
  for (const address of ["/enter", "/nowhere", "/dice?expression=4d6kh3", ...rules.map(({ name }) => `/rules/${name}`)]) {
    await page.goto(address);
    faults.push(...(await faultsOf(page)));
  }
  await page.goto("/enter");
  await page.locator("#entrance [name=link]").fill("не та ссылка");
  await press(page, "Войти");
  assert.deepEqual([...faults, ...(await faultsOf(page))], []);
});
