// A running server's file. Copying it while the server lives finds what a kill would leave.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { binary, serveClub } from "../support/server.mjs";

test("the file alone holds every answered roll, while readers are busy", async (context) => {
  const club = await serveClub();
  context.after(club.stop);
  async function ask(path, sent) {
    const response = await fetch(`${club.origin}/api/v1${path}`, {
      method: sent ? "POST" : "GET",
      headers: { authorization: `Bearer ${club.keeperLink.split("#")[1]}` },
      body: JSON.stringify(sent),
    });
    assert.ok(response.ok, `${path}: ${response.status}`);
    return response.json();
  }
  let isOver = false;
  const readers = ["/rolls", "/audit", "/club"].map(async (path) => {
    while (!isOver) await ask(path);
  });
  const copy = join(club.folder, "copy.db");
  try {
    for (let i = 0; i < 20; ++i) await ask("/rolls", { who: "Ян", purpose: "luck", expression: "d6" });
    copyFileSync(join(club.folder, "club.db"), copy);
  } finally {
    isOver = true;
    await Promise.all(readers);
  }

  const fromCopy = (...words) => JSON.parse(execFileSync(binary, [...words, "--json", "--club", copy], { encoding: "utf8" }));
  assert.equal(fromCopy("club", "check").sound, true);
  assert.equal(fromCopy("club", "key").key, (await ask("/club")).key);
  assert.equal(fromCopy("club", "export").rolls.length, 20);
});
