// What the studio keeps, and how it comes and goes as files and links.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fill } from "../browser/harness.mjs";
import { go, mainText, openStudio, press, reload, settled, toCopy } from "./harness.mjs";
import { heading, keepRules, openFile, rulesCalled, saved } from "./steps.mjs";

let studio;
before(async () => (studio = await openStudio()));
after(() => studio.close());

test("rules, fighters and a fight go to another browser as files", async () => {
  const page = await studio.visit();
  await keepRules(page, "Драка");
  const rules = await saved(page);
  assert.deepEqual(rules.map(String), ["драка.rules", rulesCalled("Драка")]);
  // As a Russian Excel saves it: "Имя;Сила", "Ива;5" and "Клён;1" in Windows-1251.
  await openFile(page, "/characters/new?rules=драка", "список.csv", Buffer.from("c8ecff3bd1e8ebe00d0ac8e2e03b350d0acaebb8ed3b310d0a", "hex"));
  const fighters = await saved(page);
  await press(page, "Провести пробный бой");
  await page.getByText("Записанные персонажи").click();
  for (const name of ["Ива", "Клён"]) await page.getByLabel(name, { exact: true }).check();
  // He overlooks the ticks' own button.
  await press(page, "Блокнот судьи");
  await page.getByText("Прочитано анкет: 2").waitFor();
  await press(page, "Блокнот судьи");
  await press(page, "Сделать ход");
  await fill(page, { throw_0: "17" });
  await press(page, "Посчитать");
  const fight = await saved(page);

  const other = await studio.visit();
  await openFile(other, "/practice", ...fight);
  assert.match(await other.locator("#error").textContent(), /драка/);
  await openFile(other, "/characters/new", ...fighters);
  assert.match(await other.locator("#error").textContent(), /Правил «драка» здесь нет/);
  await openFile(other, "/rules", ...rules);
  await press(other, "Записать в мои правила");
  await openFile(other, "/characters/new", ...fighters);
  await other.getByRole("link", { name: "Ива" }).click();
  assert.equal(await other.locator('[name="sheet.сила"]').inputValue(), "5");
  await openFile(other, "/practice", ...fight);
  assert.equal(await mainText(other), await mainText(page));
});

test("a link brings its rules, which stay text and replace nothing", async () => {
  const title = "<img src=x onerror=alert(1)>";
  const page = await studio.visit();
  await keepRules(page, title, 20);
  await press(page, "Провести пробный бой");
  await press(page, "В бой");
  const [link, protocol] = [await toCopy(page, "copy-address"), await toCopy(page, "copy-protocol")];
  assert.ok(link.startsWith(`${studio.address}#/`));

  const other = await studio.visit();
  await keepRules(other, "Своя драка", 2);
  await other.goto(link);
  await other.getByText("Эти правила пришли по ссылке").waitFor();
  assert.equal(await heading(other), title);
  await go(other, "/");
  assert.doesNotMatch(await mainText(other), /onerror/);
  await other.goBack();
  await press(other, "Записать в мои правила");
  assert.equal(await toCopy(other, "copy-protocol"), protocol);
  await go(other, "/rules/драка");
  assert.equal(await heading(other), "Своя драка");

  await go(other, link.split("#")[1].slice(0, -20));
  assert.match(await other.locator("#error").textContent(), /обрезан/);
});

test("a saved fight finds its own rules under any name, and warns of others", async () => {
  const page = await studio.visit();
  await keepRules(page, "Драка", 10);
  await press(page, "Провести пробный бой");
  await press(page, "В бой");
  assert.equal(await heading(page), "Боец 1 — Боец 2");
  const [fight, protocol] = [await saved(page), await toCopy(page, "copy-protocol")];

  const other = await studio.visit();
  await keepRules(other, "Чужая драка", 11);
  await openFile(other, "/practice", ...fight);
  assert.match(await mainText(other), /правила изменились/);
  await keepRules(other, "Драка", 10);
  await openFile(other, "/practice", ...fight);
  assert.doesNotMatch(await mainText(other), /правила изменились/);
  assert.equal(await toCopy(other, "copy-protocol"), protocol);

  for (const [bytes, words] of [[rulesCalled("Драка"), /не читается как файл боя/], ['{"rules": []}', /не читается как файл боя/], ["", /пуст/]]) {
    await openFile(other, "/practice", "что-то.txt", bytes);
    assert.match(await other.locator("#error").textContent(), words);
  }
});

test("a link to a comparison holds its characters, and not their numbers", async () => {
  const withCharacters = async (names) => {
    const page = await studio.visit();
    await keepRules(page, "Драка");
    await openFile(page, "/characters/new?rules=драка", "список.csv", `Имя;Сила\n${names[0]};5\n${names[1]};1`);
    return page;
  };
  const page = await withCharacters(["Ива", "Клён"]);
  await go(page, "/tools?rules=драка");
  await press(page, "Сравнить всех");
  const report = await page.locator("#report").textContent();
  assert.match(report, /Ива/);
  const other = await withCharacters(["Дуб", "Ясень"]);
  await go(other, (await toCopy(page, "copy-address")).split("#")[1]);
  assert.equal(await other.locator("#report").textContent(), report);
});

test("Back finds a form as it was left", async () => {
  const page = await studio.visit();
  await go(page, "/practice?rules=clans");
  await page.getByText("Ворон", { exact: true }).click();
  await fill(page, { "fighter.0.name": "Ястреб" });
  await press(page, "В бой");
  await page.goBack();
  await page.getByRole("heading", { name: "Пробный бой" }).waitFor();
  await settled(page);
  assert.equal(await page.locator('[name="fighter.0.name"]').inputValue(), "Ястреб");
});

test("a game that is changed in the builder replaces itself", async () => {
  const page = await studio.visit();
  for (const [about, label] of [["Первый замысел.", "Записать в мои правила"], ["Второй замысел.", "Заменить «Игра»"]]) {
    await go(page, "/builder");
    await page.locator(".glance").waitFor();
    await fill(page, { "answers.title": "Игра", "answers.about": about });
    await page.locator(`#findings:not([aria-busy]) [name=source][value*="${about}"]`).waitFor({ state: "attached" });
    await press(page, label);
    assert.equal(decodeURIComponent(page.url().split("#")[1]), "/rules/игра");
  }
  assert.match(await mainText(page), /Прежние тексты[^]*Второй замысел/);
});

test("with storage switched off, all works but keeping, which says so", async () => {
  const off = "for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) Object.defineProperty(self, name, { get() { throw new DOMException('', 'SecurityError'); } });";
  studio.host.edit = (name, bytes) => (name === "worker.js" || name === "server.js" ? off + bytes : bytes);
  const page = await studio.visit();
  await go(page, "/builder");
  await page.getByText(/^Шансы: /).waitFor();
  await press(page, "Записать в мои правила");
  assert.match(await page.locator("#notice").textContent(), /хранилище заполнено или отключено/);
  studio.host.edit = (name, bytes) => bytes;
});

test("two tabs keep each other's changes, and a draft outlasts a reload", async () => {
  const first = await studio.visit();
  const second = await studio.tab(first.context());
  await keepRules(first, "Первая", 10);
  await keepRules(second, "Вторая", 11);
  await go(first, "/");
  assert.match(await mainText(first), /Первая[^]*Вторая/);

  await openFile(first, "/rules", "ошибка.rules", `${rulesCalled("Третья")}чепуха\n`);
  await press(first, "Открыть в редакторе");
  await first.evaluate(() => document.querySelector(".CodeMirror").CodeMirror.replaceRange("# моё\n", { line: 1, ch: 0 }));
  await reload(first);
  assert.match(String((await saved(first))[1]), /# моё[^]*чепуха/);
});

test("an update of the folder takes over, and loses nothing", async () => {
  const page = await studio.visit();
  const context = page.context();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await keepRules(page, "Драка");
  const edits = { "offline.js": (text) => text.replace(/[0-9a-f]{64}/, "next"), "index.html": (text) => text.replace("<html ", "<html data-next ") };
  studio.host.edit = (name, bytes) => edits[name]?.(String(bytes)) ?? bytes;
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => (installing.onstatechange = done));
  });
  assert.equal(await page.locator("[data-next]").count(), 0);
  await page.close();
  let later;
  // The browser changes over a moment after the last tab has gone.
  for (let tries = 0; tries < 50 && !(await later?.locator("[data-next]").count()); ++tries) {
    await later?.close();
    await new Promise((resume) => setTimeout(resume, 200));
    later = await studio.tab(context);
  }
  studio.host.edit = (name, bytes) => bytes;
  assert.equal(await later.locator("[data-next]").count(), 1);
  await settled(later);
  assert.match(await mainText(later), /Драка/);
});
