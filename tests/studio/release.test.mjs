// What each release's studio kept in a browser, saved as files or put in a link must still open.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { after, before, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { go, inProject, mainText, openStudio, press, reload, settled, toCopy } from "./harness.mjs";
import { openFile, saved } from "./steps.mjs";

let studio;
before(async () => (studio = await openStudio()));
after(() => studio.close());

const recordOf = (release) => inProject(`tests/release/${release}/studio.json.gz`);
const releases = readdirSync(inProject("tests/release")).filter((release) => existsSync(recordOf(release)));
assert.ok(releases.length > 0);

async function expectTheFight(page) {
  assert.match(await toCopy(page, "copy-step"), /\(17\)[^]*\(4\) = 2/);
  assert.doesNotMatch(await mainText(page), /правила изменились/);
}

async function expectTheCharacters(page) {
  await go(page, "/characters");
  await press(page, "Ива");
  assert.equal(await page.locator('[name="sheet.сила"]').inputValue(), "5");
}

for (const release of releases) {
  const { storage, rules, fighters, pad, link } = JSON.parse(gunzipSync(readFileSync(recordOf(release))));

  test(`${release}: what the browser kept`, async () => {
    const page = await studio.visit();
    await page.evaluate(async ({ local, edition, bytes }) => {
      Object.assign(localStorage, local);
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("sekundant studio"));
      await result(database.transaction("files", "readwrite").objectStore("files").put({ edition, bytes: new Uint8Array(bytes) }, "club"));
    }, storage);
    await reload(page);
    await page.getByRole("button", { name: /ходов: 1/ }).click();
    await settled(page);
    await expectTheFight(page);
    await expectTheCharacters(page);
    await go(page, "/editor?rules=драка");
    assert.match(String((await saved(page))[1]), /# черновик/);
    await go(page, "/builder");
    await page.locator('[name="answers.title"][value="Замысел"]').waitFor();
  });

  test(`${release}: its link and its files`, async () => {
    const page = await studio.visit(`${studio.address}#${link}`);
    await press(page, "Записать в мои правила");
    await expectTheFight(page);
    await openFile(page, "/rules", ...rules);
    assert.equal(decodeURIComponent(page.url().split("#")[1]), "/rules/драка");
    await openFile(page, "/characters/new", ...fighters);
    await expectTheCharacters(page);
    await openFile(page, "/practice", ...pad);
    await expectTheFight(page);
  });
}
