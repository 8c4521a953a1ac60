// A game master with a phone, who reads Russian, writes rules and has a fight under them.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { copied, fill, openClub, press } from "./harness.mjs";

let club, keeper;
const source = () => keeper.evaluate(() => document.querySelector(".CodeMirror").CodeMirror.getValue());
const found = (text) => keeper.locator("#findings:not([aria-busy])").getByText(text).filter({ visible: true }).first().waitFor();
const unfold = (title) => keeper.locator("summary", { hasText: title }).first().click();
const tap = (name) => keeper.locator(".aids").getByRole("button", { name, exact: true }).click();
// As a phone's keyboard does: the editor is told of text, and of no keys.
async function type(text) {
  const length = (await source()).length + text.length;
  await keeper.keyboard.insertText(text);
  await keeper.waitForFunction((wanted) => document.querySelector(".CodeMirror").CodeMirror.getValue().length === wanted, length);
}
const follow = (name) => Promise.all([keeper.waitForEvent("load"), keeper.getByRole("link", { name }).first().click()]);

before(async () => {
  club = await openClub();
  keeper = await club.visit(club.keeperLink, { locale: "ru", hasTouch: true });
});
after(() => club.close());

// From the rules' own page to a move in a fight on the record.
async function fightUnderThem(sheets) {
  const page = keeper.url();
  const rules = decodeURIComponent(page.split("/").at(-1));
  for (const sheet of sheets) {
    await keeper.goto(page);
    await press(keeper, "Записать персонажей");
    await fill(keeper, Object.fromEntries(Object.entries(sheet).map(([name, value]) => [`fighter.0.${name}`, value])));
    await press(keeper, "Записать");
  }
  await keeper.goto(`/fights/new?rules=${encodeURIComponent(rules)}`);
  for (const [place, { name }] of sheets.entries()) await fill(keeper, { [`fighter.${place}.name`]: { label: name } });
  await press(keeper, "Назначить бой");
  await unfold("Начать, не дожидаясь");
  await press(keeper, "Начать");
  await keeper.locator("details:has(.options) > summary").first().click();
  await keeper.getByRole("radio", { name: "Удар" }).first().check();
  await press(keeper, "Сделать ход");
  const fight = await club.api(new URL(keeper.url()).pathname);
  assert.equal(fight.rules, rules);
  return keeper.locator("main").innerText();
}

test("the builder leads from questions to a stored fight, with no code typed", async () => {
  await press(keeper, "Правила");
  await press(keeper, "Новые правила");
  await follow(/^Конструктор/);
  await found(/^Шансы: Ворон \d+%, Рысь \d+%/);
  await fill(keeper, { "answers.title": "Дворовая драка" });
  await unfold("Как решается попадание");
  assert.ok(await keeper.locator('[name="answers.threshold"]').isHidden());
  await keeper.getByLabel("Удар попадает").selectOption({ label: "если бросок достиг числа" });
  await fill(keeper, { "answers.threshold": "8 + ловкасть" });
  await found(/Может быть, «ловкость»/);
  await unfold("Как решается попадание");
  await keeper.locator(".glance").click();
  assert.equal(await keeper.evaluate(() => document.activeElement.name), "answers.threshold");
  await fill(keeper, { "answers.threshold": "8 + ловкость" });
  await unfold("Особые приёмы и эффекты");
  await keeper.locator('[data-list="answers.specials"] > summary').click();
  await fill(keeper, { "answers.specials.0.name": "Подножка", "answers.specials.0.uses": "1", "answers.specials.0.effect": "stun", "answers.specials.0.turns": "1" });
  await found(/применяет «подножка»/);

  await keeper.reload();
  await found(/применяет «подножка»/);
  assert.equal(await keeper.evaluate(() => document.documentElement.scrollWidth), 360);
  await press(keeper, "Опубликовать в клубе");
  assert.match(await keeper.locator("main").innerText(), /Дворовая драка[^]*Разбор на примере[^]*Подножка[^]*не меньше, чем 8 \+ ловкость цели/i);
  const sheet = { "сила": "3", "ловкость": "2", "броня": "1" };
  assert.match(await fightUnderThem([{ name: "Ива", ...sheet }, { name: "Клён", ...sheet }]), /атакует, .* защищается/);
});

test("the editor takes Cyrillic keywords from one keyboard, its own keys and its recipes", async () => {
  await keeper.goto("/new-rules");
  await follow(/^Заготовка в пять строк/);
  assert.match(await source(), /^язык: русский\n/);
  await found("проверка пройдена");
  await keeper.locator(".CodeMirror").click();
  await keeper.keyboard.press("Control+End");
  await tap("Убрать отступ");
  const keyboard = await keeper.context().newCDPSession(keeper);
  await keyboard.send("Input.imeSetComposition", { text: "анк", selectionStart: 3, selectionEnd: 3 });
  await tap("анкета");
  await tap(":");
  await keeper.keyboard.press("Enter");
  await type("злость: целое 1..5");
  await keeper.keyboard.press("Enter");
  await tap("Убрать отступ");
  await type("ход пинок(цель: враг):");
  await keeper.keyboard.press("Enter");
  await type("цель.зд");
  await tap("здоровье");
  await type(" -= к4 + боец.злось");
  await keeper.locator(".line-note.error").getByText("«злость»").waitFor();
  await keeper.keyboard.press("Backspace");
  await type("ть");
  await found("ходы выбирают наугад");
  assert.match(await source(), /\nанкета:\n {4}злость: целое 1..5\nход пинок\(цель: враг\):\n {4}цель.здоровье -= к4 \+ боец.злость/);

  await unfold("Добавить рецепт");
  await keeper.locator("#recipes button").last().click();
  await keeper.locator("#findings").getByText("ходы выбирают наугад").waitFor({ state: "detached" });
  await unfold("Бойцы пробного боя");
  await keeper.locator("#fighters summary").first().click();
  await fill(keeper, { "fighter.0.name": "Гроза", "fighter.0.злость": "2" });
  await found("Гроза");
  await fill(keeper, { fight: "Имя;Злость\nБуря;1\nШтиль;5" });
  await found("Штиль");
  assert.doesNotMatch(await source(), /[a-z]/i);
  assert.equal(await keeper.evaluate(() => document.documentElement.scrollWidth), 360);
  await press(keeper, "Опубликовать в клубе");
  assert.match(await fightUnderThem([{ name: "Дуб", "злость": "3" }, { name: "Вяз", "злость": "4" }]), /Ход 1/);
});

test("a guide's listing opens in the editor, and a shipped game opens in Russian with its parts", async () => {
  await keeper.goto("/guides/tutorial");
  await Promise.all([keeper.waitForEvent("load"), keeper.getByRole("link", { name: "Открыть в редакторе" }).nth(2).click()]);
  assert.match(await source(), /^таблица /m);
  await found("проверка пройдена");
  await keeper.goto("/editor?rules=hussar-pistol");
  assert.match(await source(), /таблица звания[^]*выбывает, если жизненная_сила <= 4/);
  await found("проверка пройдена");
});

test("no rules page and no guide has a part that scrolls sideways, and one tap copies the rules", async () => {
  const { rules } = await club.api("/rules");
  for (const language of ["en", "uk", "ru"]) {
    for (const address of ["/guides/language", "/guides/recipes", ...rules.map(({ name }) => `/rules/${name}`)]) {
      await keeper.goto(`${address}?lang=${language}`);
      const wide = await keeper.evaluate(() => {
        for (const fold of document.querySelectorAll("details")) fold.open = true;
        return Array.from(document.querySelectorAll("html, pre, .table"), (part) => (part.scrollWidth > part.clientWidth ? part.textContent.slice(0, 80) : "")).join("");
      });
      assert.equal(wide, "", `${address} in ${language}`);
    }
  }
  await keeper.goto("/rules/hussar-pistol");
  assert.match(await copied(keeper, "copy-rules"), /Как идёт бой[^]*Толкования[^]*язык: русский/);
});
