// A forum's keeper referees from its own dice, in Russian, on a phone, with no link.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { copied, fill, openClub, press } from "./harness.mjs";

let club;
before(async () => (club = await openClub()));
after(() => club.close());

const sheet = (name) => `Имя: ${name}\nЗдоровье: 50\nСила: 5\nЗащита: 5\nУрон: 8`;
const text = (page) => page.locator("main").textContent();

async function openPad(options) {
  const page = await club.visit(undefined, { locale: "ru", ...options });
  await page.goto("/practice?rules=clans");
  await page.getByText("Вставить анкеты").click();
  await fill(page, { text: "Имя: Ворон\nЗдоровье: много" });
  await press(page, "Прочитать");
  assert.match(await page.locator("#error").innerText(), /Ворон/);
  await fill(page, { text: `${sheet("Ворон")}\n\n${sheet("Сойка")}` });
  await press(page, "Прочитать");
  await press(page, "Блокнот судьи");
  return page;
}

async function attack(page, name, description = "") {
  await page.getByText(`Ход: ${name}`).click();
  await page.locator("details[open] [name='move.description']").fill(description);
  await press(page, "Сделать ход");
}

test("an exchange from typed faces, a step back, and a return", async () => {
  const page = await openPad();
  await attack(page, "Ворон", "Прыгает [b]сверху.");
  assert.deepEqual(await page.locator(".turn label > span").allInnerTexts(), ["Ворон: удар — d20", "Кубик урона — d3", "Сойка: оборона — d20"]);
  await fill(page, { throw_0: "19", throw_1: "4", throw_2: "2" });
  await press(page, "Посчитать");
  assert.match(await page.locator("#error").innerText(), /На d3 не бывает «4»/);
  await fill(page, { throw_1: "3" });
  await press(page, "Посчитать");
  const post = await copied(page, "copy-step");
  assert.match(post, /Прыгает[^]*8 = 42[^]*доказательства у них нет/);
  assert.ok(!post.includes("[b]сверху"));
  const earlier = page.url();

  await press(page, "Шаг назад");
  assert.equal(await page.locator("[name=throw_0]").inputValue(), "19");
  await press(page, "Шаг назад");
  assert.equal(await page.locator("details[open] [name='move.description']").inputValue(), "Прыгает [b]сверху.");
  await press(page, "Сделать ход");
  await fill(page, { throw_0: "1", throw_2: "20" });
  await press(page, "Пустые бросить за меня");
  assert.match(await text(page), /удар = d20 \(1\)[^]*оборона = d20 \(20\)/);

  await page.goto(earlier);
  await page.getByText("Это старая страница").waitFor();
  await attack(page, "Сойка");
  await page.goto("/practice/pad");
  await press(page, await page.getByRole("button", { name: /ходов: 1/ }).innerText());
  assert.match(await text(page), /d20 \(20\)/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await page.goto("/practice");
  page.on("dialog", (dialog) => dialog.accept());
  await page.getByLabel("Удалить", { exact: true }).first().click();
  await page.reload();
  assert.equal(await page.locator("#pads form").count(), 1);
});

test("a fight that is too long for an address is still kept", async () => {
  const page = await openPad();
  const noise = () => Array.from({ length: 300 }, () => Math.random().toString(36).slice(2, 7)).join(" ");
  for (const name of ["Ворон", "Сойка", "Ворон"]) {
    await attack(page, name, noise());
    await fill(page, { throw_0: "20", throw_1: "3", throw_2: "1" });
    await press(page, "Посчитать");
  }
  assert.ok(!page.url().includes("?q="));
  await page.goto("/practice");
  await press(page, await page.locator("#pads button").first().innerText());
  assert.match(await text(page), /42 − урон удара 8 = 34/);
});

test("it needs no script", async () => {
  const page = await openPad({ javaScriptEnabled: false });
  await attack(page, "Сойка");
  await fill(page, { throw_0: "20", throw_1: "1", throw_2: "1" });
  await press(page, "Посчитать");
  assert.match(await text(page), /50 − урон удара 4 = 46/);
});
