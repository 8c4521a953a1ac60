// What the studio keeps, and how it comes and goes as files and links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { fill } from "../browser/harness.mjs";
import { choose, go, mainText, openStudio, press, reload, settled, toCopy } from "./harness.mjs";

let studio;
before(async () => (studio = await openStudio()));
after(() => studio.close());

const rulesCalled = (title, hit = 12) => `язык: русский
правила "${title}"

анкета:
    сила: целое 1..5 = 3

в начале у каждого:
    здоровье = 6

выбывает, если здоровье <= 0

ход удар(цель: враг):
    если к20 + боец.сила >= ${hit}:
        цель.здоровье -= к6
`;
const heading = (page) => page.locator("h1").first().textContent();

async function openFile(page, path, name, bytes) {
  await go(page, path);
  await page.getByText("Открыть файл", { exact: true }).click();
  await choose(page, name, bytes);
  await press(page, "Открыть");
}

async function keepRules(page, title, hit) {
  await openFile(page, "/rules", "драка (1).rules.txt", rulesCalled(title, hit));
  await press(page, "Записать в мои правила");
}

async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Сохранить в файл" }).click()]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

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
  await press(page, "Взять их анкеты");
  await press(page, "Блокнот судьи");
  await press(page, "Сделать ход");
  await fill(page, { throw_0: "17" });
  await press(page, "Посчитать");
  const fight = await saved(page);

  const other = await studio.visit();
  await openFile(other, "/practice", ...fight);
  assert.match(await other.locator("#error").textContent(), /драка/);
  await openFile(other, "/rules", ...rules);
  await press(other, "Записать в мои правила");
  await openFile(other, "/characters/new?rules=драка", ...fighters);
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
  await fill(page, { "fighter.0.name": "Ива", "fighter.1.name": "Клён" });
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
