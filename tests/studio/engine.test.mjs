// The browser's build against the native one, and what happens when it is stopped or has no memory.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { fill } from "../browser/harness.mjs";
import { binary } from "../support/server.mjs";
import { ask, folder, go, inProject, mainText, openStudio, press } from "./harness.mjs";

let studio;
let page;
before(async () => {
  studio = await openStudio();
  page = await studio.visit();
});
after(() => studio.close());

const native = (words, input) => JSON.parse(execFileSync(binary, [...words, "--json", "--lang", "ru"], { input, stdio: "pipe", maxBuffer: 1 << 28 }));
const benchFight = (name) => JSON.parse(readFileSync(inProject(`bench/fights/${name}.json`), "utf8"));
const exampleFight = (name) => JSON.parse(execFileSync("python3", ["-c", "import json, sys, tomllib; print(json.dumps(tomllib.load(sys.stdin.buffer), default=str))"], { input: readFileSync(inProject(`examples/${name}`)) }));

async function expectSame(path, body, words, input) {
  const { status, json } = await ask(page, path, body);
  assert.equal(status, 200, json.error);
  // The command line prints these beside its JSON.
  delete json.warnings;
  assert.deepEqual(json, native(words, input));
}

test("every example plays the same from one seed", async () => {
  for (const name of readdirSync(inProject("examples"))) {
    const fight = exampleFight(name);
    await expectSame("/play", { ...fight, seed: "зерно" }, ["play", "-", "--seed", "зерно"], JSON.stringify(fight));
  }
});

test("odds, samples and distributions are the same to the last digit", async () => {
  for (const name of ["pistol", "blade", "clans", "trg"]) await expectSame("/odds", benchFight(name), ["odds", "-"], JSON.stringify(benchFight(name)));
  const [blade, melee] = [benchFight("blade"), benchFight("melee")];
  await expectSame("/odds", { ...blade, fractions: true }, ["odds", "-", "--fractions"], JSON.stringify(blade));
  await expectSame("/simulate", { ...melee, fights: 3000, seed: "1" }, ["simulate", "-", "--fights", "3000", "--seed", "1"], JSON.stringify(melee));
  for (const expression of ["4d6dl1", "5d10!kh3", "40d20 - 3d7/11", "d6 * 10000000000"]) await expectSame("/dist", { expression }, ["dist", expression]);
});

test("a long calculation shows its progress, and Stop keeps the form", async () => {
  await go(page, "/tools?rules=trg&from=text");
  const { fighter } = benchFight("trg-large");
  const roster = JSON.stringify({ rules: "trg", fighter: Array.from({ length: 12 }, (_, index) => ({ ...fighter[index % 2], name: `Боец ${index}`, health: 20 + index })) });
  await fill(page, { roster });
  await page.locator("[name=tool][value=balance]").click();
  await page.locator("#working").getByText(/\d/).waitFor();
  await press(page, "Остановить");
  assert.equal(await page.locator("#notice").textContent(), "Расчёт остановлен.");
  assert.equal(await page.locator("[name=roster]").inputValue(), roster);
  await go(page, "/dice?expression=2d1");
  assert.equal(await page.locator(".total").textContent(), "2");
});

test("with little memory a large fight gets a message, and the page lives on", async () => {
  // As a browser does that has no more to give.
  const refuseToGrow = `const grow = WebAssembly.Memory.prototype.grow;
    WebAssembly.Memory.prototype.grow = function (pages) { if (this.buffer.byteLength + pages * 65536 > 64 << 20) throw new RangeError(); return grow.call(this, pages); };`;
  studio.host.edit = (name, bytes) => (name === "worker.js" ? refuseToGrow + bytes : bytes);
  const poor = await studio.visit();
  const question = { ...benchFight("trg-large"), exact: true };
  const said = await poor.evaluate(async (body) => (await club.fetch("#/api/v1/odds", { method: "POST", body })).text(), JSON.stringify(question));
  assert.match(said, /не хвата(ет|ло) памяти|не хватило памяти/);
  await go(poor, "/rules");
  assert.match(await mainText(poor), /Бои кланов/);
  studio.host.edit = (name, bytes) => bytes;
});

test("it weighs under 2.5 MiB compressed", () => {
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name)).filter((path) => statSync(path).isFile());
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  assert.ok(bytes < 2.5 * 2 ** 20, `${bytes} bytes`);
});
