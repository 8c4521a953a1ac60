// Records what a release's studio keeps in a browser and hands out: node make_studio.mjs FOLDER
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fill } from "../browser/harness.mjs";
import { go, openStudio, press, toCopy } from "../studio/harness.mjs";
import { keepRules, openFile, saved } from "../studio/steps.mjs";

const studio = await openStudio();
const page = await studio.visit();
const file = async () => (await saved(page)).map(String);

await keepRules(page, "Драка");
const rules = await file();
await openFile(page, "/characters/new?rules=драка", "список.csv", "Имя;Сила\nИва;5\nКлён;1");
const fighters = await file();
await go(page, "/practice?rules=драка");
await press(page, "Блокнот судьи");
await press(page, "Сделать ход");
for (const face of ["17", "4"]) {
  await fill(page, { throw_0: face });
  await press(page, "Посчитать");
}
const [pad, link] = [await file(), (await toCopy(page, "copy-address")).split("#")[1]];
await go(page, "/editor?rules=драка");
await page.evaluate(() => document.querySelector(".CodeMirror").CodeMirror.replaceRange("# черновик\n", { line: 1, ch: 0 }));
await go(page, "/builder");
await page.locator(".glance").waitFor();
await fill(page, { "answers.title": "Замысел" });

const storage = await page.evaluate(async () => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const { edition, bytes } = await result((await result(indexedDB.open("sekundant studio"))).transaction("files").objectStore("files").get("club"));
  return { local: { ...localStorage }, edition, bytes: Array.from(bytes) };
});
writeFileSync(`${process.argv[2]}/studio.json.gz`, gzipSync(JSON.stringify({ storage, rules, fighters, pad, link })), { flag: "wx" });
await studio.close();
