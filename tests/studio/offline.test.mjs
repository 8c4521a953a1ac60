// A forum's keeper with a phone and no network, in Russian, in each browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { fill } from "../browser/harness.mjs";
import { choose, go, inProject, mainText, openStudio, press, reload, settled, toCopy } from "./harness.mjs";

const sheet = (name) => `Имя: ${name}\nЗдоровье: 50\nСила: 5\nЗащита: 5\nУрон: 8`;

for (const browser of ["chromium", "firefox"]) {
  describe(`offline in ${browser}`, () => {
    let studio;
    let page;
    before(async () => {
      studio = await openStudio(browser);
      page = await studio.visit();
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
      studio.host.isOffline = true;
      await reload(page);
    });
    after(() => studio.close());

    test("a game is built, kept, and gets its odds", async () => {
      await page.getByRole("link", { name: /^Конструктор/ }).click();
      await page.getByText(/^Шансы: Ворон \d+%, Рысь \d+%/).waitFor();
      await fill(page, { "answers.title": "Дворовая драка" });
      await page.locator("#findings:not([aria-busy]) [name=name][value=дворовая-драка]").waitFor({ state: "attached" });
      await press(page, "Записать в мои правила");
      await reload(page);
      assert.equal(await page.locator("h1").first().textContent(), "Дворовая драка");
      await press(page, "Провести пробный бой");
      await press(page, "В бой");
      await page.locator(".deferred").scrollIntoViewIfNeeded();
      await page.locator(".deferred").getByText(/\d+(,\d+)?\s?%/).first().waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), true);
    });

    test("a clans exchange is refereed from typed faces, and outlasts a reload", async () => {
      await go(page, "/practice?rules=clans");
      await page.getByText("Вставить анкеты").click();
      await fill(page, { text: `${sheet("Ворон")}\n\n${sheet("Сойка")}` });
      await press(page, "Прочитать");
      await press(page, "Блокнот судьи");
      await page.getByText("Ход: Ворон").click();
      await press(page, "Сделать ход");
      await fill(page, { throw_0: "19", throw_1: "3", throw_2: "2" });
      await press(page, "Посчитать");
      const post = await toCopy(page, "copy-step");
      assert.match(post, /8 = 42[^]*доказательства у них нет/);
      await reload(page);
      assert.equal(await toCopy(page, "copy-step"), post);

      await go(page, "/");
      await reload(page);
      await page.getByRole("button", { name: /ходов: 1/ }).click();
      await settled(page);
      assert.equal(await toCopy(page, "copy-step"), post);
    });

    test("an honest proof passes, and a forged one fails", async () => {
      const proof = JSON.parse(readFileSync(inProject("tests/release/0.1.0/proofs/fight-1.json"), "utf8"));
      const verdictOn = async (text) => {
        await go(page, "/verify");
        await choose(page, "бой.json", text);
        await press(page, "Проверить");
        return page.evaluate(() => document.querySelector("[data-verdict]")?.dataset.verdict);
      };
      assert.equal(await verdictOn(JSON.stringify(proof)), "passed");
      const die = proof.entries.find(({ dice }) => dice?.length).dice[0];
      die.value = (die.value % die.sides) + 1;
      assert.equal(await verdictOn(JSON.stringify(proof)), "failed");
      assert.match(await mainText(page), /Доказательство не сходится/);
      assert.equal(await verdictOn("{}"), undefined);
      assert.match(await page.locator("#error").textContent(), /не доказательство/i);
    });
  });
}
