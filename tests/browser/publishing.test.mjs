// A keeper changes, publishes, brings back and removes rules, on a phone in Russian.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fill, openClub, press } from "./harness.mjs";

let club, keeper;
const shown = (part = "main") => keeper.locator(part).first().innerText();
const source = () => keeper.evaluate(() => document.querySelector(".CodeMirror").CodeMirror.getValue());
const write = (text) => keeper.evaluate((all) => document.querySelector(".CodeMirror").CodeMirror.setValue(all), text);
const publish = () => press(keeper, "Опубликовать в клубе");

const brawl = (field, health) => `rules "Драка"
sheet:
    ${field}: whole 1..9
each fighter starts with:
    здоровье = ${health}
out when здоровье <= 0
move удар(цель: enemy):
    цель.здоровье -= actor.${field}
example "Удар":
    fighter = [{ name = "Ян", "${field}" = 3 }, { name = "Ия", "${field}" = 1 }]
    move = [{ actor = "Ян", action = "удар", "цель" = "Ия" }]
    expect = { "Ия" = { "здоровье" = 7 } }
`;

before(async () => {
  club = await openClub();
  keeper = await club.visit(club.keeperLink, { locale: "ru" });
});
after(() => club.close());

test("an untouched copy has a title of its own and no warning, and replaces a shipped game only when told twice", async () => {
  await keeper.goto("/rules/shadow");
  await press(keeper, "Править копию");
  assert.match(await source(), /^правила ".* \(копия\)"/m);
  await keeper.locator("#findings").getByText("Что есть и в исходных правилах").waitFor();
  assert.doesNotMatch(await shown("#findings"), /предупреждение/);

  await fill(keeper, { name: "shadow" });
  await publish();
  assert.match(await shown(".editor .panel"), /займёт место готовой игры/);
  assert.doesNotMatch((await club.api("/rules/shadow")).title, /копия/);
  await publish();
  assert.match(await shown("h1"), /копия/);
  await keeper.getByText("Убрать эти правила").click();
  await press(keeper, "Убрать");
  assert.doesNotMatch((await club.api("/rules/shadow")).title, /копия/);
});

test("a failing example has its line and can be updated, and a published draft leaves its original alone", async () => {
  await keeper.goto("/editor?rules=points");
  await fill(keeper, { name: "драка" });
  await write(brawl("сила", 12));
  await press(keeper, "Проверить и испытать");
  assert.ok(Math.abs((await keeper.locator("#findings").boundingBox()).y) < 100);
  assert.match(await shown(".line-note.error"), /«Удар» \(строка 9\) не сходится/);
  await press(keeper, "Обновить примеры");
  assert.match(await source(), /здоровье = 9/);

  await keeper.goto("/editor?rules=points");
  assert.match(await shown("#restored"), /черновик/);
  assert.match(await source(), /здоровье = 9/);
  await publish();
  assert.equal(await shown("h1"), "Драка");
  await keeper.goto("/editor?rules=points");
  assert.doesNotMatch(await source(), /Драка/);
});

test("a renamed field takes its values along, and the earlier text comes back", async () => {
  const [{ id }] = (await club.api("/characters", { rules: "драка", fighter: [{ name: "Ива", "сила": 4 }] })).characters;
  await keeper.goto("/editor?rules=драка");
  await write(brawl("мощь", 10));
  await publish();
  assert.match(await shown(".editor .panel"), /Значения поля «сила» переходят в поле «мощь»/);
  assert.equal(await keeper.evaluate(() => document.documentElement.scrollWidth), 360);
  await fill(keeper, { "heirs.0.id": "" });
  await publish();
  assert.match(await shown(".editor .panel"), /не смогут биться[^]*Ива/);
  await fill(keeper, { "heirs.0.id": "мощь" });
  await publish();
  await publish();
  assert.equal((await club.api(`/characters/${id}`)).sheet["мощь"], 4);

  await keeper.getByText("Прежние тексты").click();
  await Promise.all([keeper.waitForEvent("load"), keeper.getByRole("link", { name: /Действовал до/ }).click()]);
  assert.match(await source(), /сила: whole/);
  await publish();
  await publish();
  assert.match(await shown(), /сила/);

  await keeper.getByText("Убрать эти правила").click();
  await press(keeper, "Убрать");
  await keeper.getByText("Убранные правила").click();
  await Promise.all([keeper.waitForEvent("load"), keeper.getByRole("link", { name: /^драка/ }).first().click()]);
  await publish();
  assert.equal(await shown("h1"), "Драка");
});
