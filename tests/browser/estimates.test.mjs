// A large fight gets an estimate at once, and then a closer answer. On a phone, in Russian.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openClub } from "./harness.mjs";

let club;
before(async () => {
  club = await openClub();
});
after(() => club.close());

const sheet = { health: 60, strength: 12, defence: 12, damage: 9 };
const fighters = Array.from({ length: 20 }, (_, at) => ({ name: `Боец ${at}`, side: at % 2 ? "Синие" : "Красные", ...sheet }));

/** Holds back the requests that are not for an estimate, until the function that it returns is called. */
async function holdCloserAnswers(page, address, isEstimate) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(address, async (route) => {
    if (!isEstimate(route.request())) await released;
    await route.continue();
  });
  return release;
}

test("a practice fight's odds", async () => {
  const page = await club.visit(null, { locale: "ru" });
  let asked = 0;
  const release = await holdCloserAnswers(page, "**/practice/odds*", () => asked++ === 0);
  const query = new URLSearchParams({ rules: "clans" });
  for (const [at, fighter] of fighters.entries()) {
    for (const [key, value] of Object.entries(fighter)) query.set(`fighter.${at}.${key}`, value);
  }
  await page.goto(`/practice/fight?${query}`);
  const odds = page.locator(".deferred").first();
  await odds.scrollIntoViewIfNeeded();
  await odds.getByText("поэтому это оценка").waitFor();
  assert.match(await odds.innerText(), /10\s?000\D/);
  release();
  await odds.getByText("слишком велик").waitFor();
  assert.equal(await odds.getByText("поэтому это оценка").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), true);
});

test("the editor's odds", async () => {
  const page = await club.visit(null, { locale: "ru" });
  const release = await holdCloserAnswers(page, "**/check", (request) => request.postData().includes("quick=true"));
  await page.goto("/editor?rules=clans");
  await page.locator("#findings:not([aria-busy])").waitFor();
  await page.evaluate((fight) => {
    const box = document.querySelector("[name=fight]");
    box.value = fight;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }, ["Имя;Сторона;Здоровье;Сила;Защита;Урон", ...fighters.map((one) => Object.values(one).join(";"))].join("\n"));
  await page.getByText("Это первая оценка").waitFor();
  release();
  await page.locator("#findings").getByText("слишком велик").waitFor();
  assert.equal(await page.getByText("Это первая оценка").count(), 0);
});
