// Live updates on a connection that drops, and pages that must say what they will do. On a phone, in Russian.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fill, openClub, press } from "./harness.mjs";

let club, keeper;
const attack = () => club.api("/fights/1/moves", { move: { actor: "A", action: "attack", target: "B" } });
const shows = (page, entries) => page.locator(`main[data-version="${entries}"]`).waitFor();

before(async () => {
  club = await openClub();
  keeper = await club.visit(club.keeperLink, { locale: "ru" });
  await club.api("/fights", { rules: "clans", fighter: ["A", "B"].map((name) => ({ name, health: 1000, strength: 9, defence: 9, damage: 4 })) });
  await club.api("/fights/1/start", { phrase: "go" });
  await attack();
});
after(() => club.close());

test("an update keeps the opened sums and Verify's result", async () => {
  const reader = await club.visit(null, { locale: "ru" });
  await reader.goto("/fights/1");
  await reader.locator("section.protocol details summary").first().click();
  await reader.getByRole("button", { name: "Проверить", exact: true }).click();
  await reader.locator(".verify[data-verdict]").waitFor();
  await shows(reader, (await attack()).entries);
  assert.equal(await reader.locator("section.protocol details[open]").count(), 1);
  assert.match(await reader.locator(".verify [role=status]").innerText(), /^Доказательство верно/);
});

test("Verify gives its result though an update came while it worked", async () => {
  const reader = await club.visit(null, { locale: "ru" });
  await reader.goto("/fights/1");
  await reader.route("**/proof.json", async (route) => {
    await shows(reader, (await attack()).entries);
    await route.continue();
  });
  await reader.getByRole("button", { name: "Проверить", exact: true }).click();
  assert.match(await reader.locator(".verify[data-verdict] [role=status]").innerText(), /^Доказательство верно/);
});

test("a poll that hangs is given up, shown, and tried again", async () => {
  const reader = await club.visit(null, { locale: "ru" });
  await reader.route("**/version", () => {});
  await reader.goto("/fights/1");
  await reader.getByText("Нет связи").waitFor();
  await reader.unroute("**/version");
  await shows(reader, (await attack()).entries);
  await reader.getByText("Нет связи").waitFor({ state: "detached" });
});

test("a setting's default is what the club has ruled", async () => {
  await club.api("/rules/hussar-pistol/rulings", { settings: { return_shot: true, kind: "one_shot" } });
  await keeper.goto("/fights/new?rules=hussar-pistol");
  const blank = (name) => keeper.locator(`[name="settings.${name}"] option[value=""]`).textContent();
  assert.equal(await blank("return_shot"), "да (по умолчанию)");
  assert.doesNotMatch(await blank("kind"), /жребию/);
});

test("the tools show a roster's warnings", async () => {
  await keeper.goto("/tools?rules=hussar-pistol&from=text");
  await fill(keeper, { roster: "имя;звание;дата производства;Снаряжение\nX;корнет;2020-01;сабля\nY;корнет;2020-02;пика" });
  await press(keeper, "Сравнить всех");
  assert.match(await keeper.locator("#report .outcome").first().innerText(), /Снаряжение/);
});

test("the rules that are shown are those that are sent, and changing them keeps what was pasted", async () => {
  await keeper.goto("/characters/new?rules=hussar-pistol");
  await fill(keeper, { text: "имя\nЛис" });
  await keeper.getByText("Выбрать другие правила").click();
  await press(keeper, "Бои кланов");
  assert.match(await keeper.locator(".picker p").innerText(), /Бои кланов/);
  assert.deepEqual(await keeper.locator("[name=rules]").evaluateAll((all) => all.map(({ value }) => value)), ["clans", "clans"]);
  assert.equal(await keeper.locator("[name=text]").inputValue(), "имя\nЛис");
});

test("a description outlasts a send that fails, also in another tab", async () => {
  const player = await club.visit((await club.api("/links", { name: "A", characters: [1] })).url, { locale: "ru" });
  await player.goto("/fights/1");
  await fill(player, { "move.description": "Замахивается." });
  await player.route("**/moves", (route) => route.abort());
  await press(player, "Сделать ход");
  assert.match(player.url(), /chrome-error/);
  for (const tab of [player, await player.context().newPage()]) {
    await tab.goto("/fights/1");
    assert.equal(await tab.locator('[name="move.description"]').inputValue(), "Замахивается.");
  }
});

test("offline, a form stays on its page with all that was chosen, and so it does after a reload", async () => {
  const [{ page }] = await club.players("matrix", ["Ива", "Клён"]);
  const { id } = await club.api("/fights", { rules: "matrix", fighter: [{ name: "Ива" }, { name: "Клён" }] });
  await club.api(`/fights/${id}/start`, { phrase: "go" });
  await page.goto(`/fights/${id}`);
  await fill(page, { "with.fence.technique": "feint", "move.description": "Обманывает." });
  await page.context().setOffline(true);
  await page.getByRole("button", { name: "Сделать ход" }).click();
  await page.locator("form").getByText("Сайт не ответил").waitFor();
  await page.context().setOffline(false);
  await page.reload();
  await press(page, "Сделать ход");
  assert.match(await page.locator(".own-secret").innerText(), /финт[^]*Обманывает/);
});

test("a description is forgotten once it is published, and shown if its turn is gone", async () => {
  const [{ page }] = await club.players("clans", ["Дуб", "Вяз"], { health: 1000, strength: 9, defence: 9, damage: 4 });
  const { id } = await club.api("/fights", { rules: "clans", fighter: [{ name: "Дуб" }, { name: "Вяз" }] });
  await club.api(`/fights/${id}/start`, { phrase: "go" });
  await page.goto(`/fights/${id}`);
  await fill(page, { "move.description": "Дошло." });
  await page.route("**/moves", async (route) => {
    await route.fetch({ maxRedirects: 0 });
    await route.abort();
  });
  await press(page, "Сделать ход");
  assert.match(page.url(), /chrome-error/);
  await page.goto(`/fights/${id}`);
  assert.equal(await page.locator('[name="move.description"]').inputValue(), "");

  await club.api(`/fights/${id}/moves`, { move: { actor: "Вяз", action: "offer_peace" } });
  await page.getByText("Принять мир").waitFor();
  await fill(page, { "move.description": "Не успел." });
  await club.api(`/fights/${id}/abandon`, { reason: "дождь" });
  assert.equal(await page.locator(".unsent textarea").inputValue(), "Не успел.");
});

test("rules that take no challenges say whom to ask", async () => {
  const [{ id, page }] = await club.players("fragments", ["Сержант", "Стрелок"], { health: 50 });
  assert.doesNotMatch(await page.locator("#desk").innerText(), /Бросить вызов/);
  await page.goto(`/challenges/new?challenger=${id}`);
  assert.match(await page.locator("main").innerText(), /Попросите хранителя/);
});

test("the tools say whose wounds they have counted", async () => {
  const fighter = [0, 5].map((wounds) => ({ name: `Ран ${wounds}`, health: 9, strength: 9, defence: 9, damage: 4, wounds }));
  const { characters } = await club.api("/characters", { rules: "clans", fighter });
  const { warnings } = await club.api("/balance?lang=ru", { rules: "clans", characters: characters.map(({ id }) => id) });
  assert.match(warnings[0], /с сегодняшними ранами.*: Ран 5\.$/);
});

test("a challenger sees that he was declined, with the reply", async () => {
  const { characters } = await club.api("/characters", { rules: "pool", fighter: [{ name: "Лис" }, { name: "Волк" }] });
  const [challenger, opponent] = characters.map(({ id }) => id);
  const player = await club.visit((await club.api("/links", { name: "Лис", characters: [challenger] })).url, { locale: "ru" });
  const { id } = await club.api("/challenges", { challenger, opponent });
  await club.api(`/challenges/${id}/decline`, { words: "Не сегодня." });
  await player.goto("/");
  assert.match(await player.locator("#desk").innerText(), /Лис — Волк\s+Не сегодня\.\s+отклонён/);
});
