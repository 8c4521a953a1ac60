// For bench/parts/studio.py. Usage: node timing.mjs chromium|firefox
// It prints, as JSON, how long the pistol duel's odds take in a browser that has never seen the studio, and how long trg-large takes.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { ask, inProject, openStudio } from "./harness.mjs";

const fight = (name) => JSON.parse(readFileSync(inProject(`bench/fights/${name}.json`), "utf8"));
const question = deflateSync(JSON.stringify(fight("pistol"))).toString("base64url");
const found = { opening: [], large: [] };

for (let run = 0; run < 3; run += 1) {
  const studio = await openStudio(process.argv[2]);
  const page = await studio.visit(`${studio.address}#/practice/odds?q=${question}&lang=en`);
  // The page's clock began when its address was entered.
  found.opening.push(await page.evaluate(() => performance.now() / 1000));
  found.page = await page.locator("main").textContent();

  const began = performance.now();
  const { json } = await ask(page, "/odds", { ...fight("trg-large"), exact: true });
  found.large.push((performance.now() - began) / 1000);
  found.odds = json;
  await studio.close();
}
console.log(JSON.stringify(found));
