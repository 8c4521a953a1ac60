// A host's own routes over a real connection, each as its description says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serveClub } from "../support/server.mjs";
import { expectDescribed, routesIn } from "./description.mjs";

// Asks the host, or one of his clubs. With a `file`, the input goes as a form.
async function clientOf(link) {
  const [root, secret] = link.split("/enter#");
  const description = await (await fetch(`${root}/api/v1/openapi.json`)).json();
  const headers = { authorization: `Bearer ${secret}` };
  const asked = new Set();
  async function ask(route, sent = {}, part = "") {
    const [method, path] = route.split(" ");
    const form = new FormData();
    for (const [name, value] of Object.entries(sent)) form.set(name, value);
    const body = method === "GET" ? undefined : sent.file ? form : JSON.stringify(sent);
    const response = await fetch(`${root}/api/v1${path.replace(/\{\w+\}/, part)}`, { method, headers, body });
    if (route === "POST /backup") return response.blob();
    const json = await response.json();
    assert.equal(response.status, 200, `${route}: ${json.error}`);
    expectDescribed(description, { route, sent: sent.file ? { ...sent, file: "bytes" } : sent, status: 200, json });
    asked.add(route);
    return json;
  }
  return { root, description, asked, ask };
}

test("a club is founded, grows past a mebibyte, and is carried away and back", async (context) => {
  const server = await serveClub(["--lang", "en", "--clubs", "FOLDER/clubs"]);
  context.after(server.stop);
  const host = await clientOf(server.keeperLink);
  const club = await clientOf((await host.ask("POST /clubs", { address: "ours", name: "Ours" })).link);
  assert.deepEqual(club.description.servers, [{ url: `${server.origin}/c/ours` }]);
  await club.ask("POST /characters", { rules: "pool", fighter: Array.from({ length: 2500 }, (_, number) => ({ name: `Боец ${number}` })) });
  const file = await club.ask("POST /backup");
  assert.ok(file.size > 2 ** 20);
  await club.ask("POST /restore", { file, discard_newer: true });
  assert.ok((await club.ask("POST /club/delete", { address: "ours" })).deleted_at);
  assert.equal((await club.ask("POST /club/keep")).deleted_at, null);

  const page = await fetch(`${club.root}/characters`);
  assert.equal(page.headers.get("content-encoding"), "gzip");
  assert.ok((await page.text()).length > 5 * page.headers.get("content-length"));

  assert.equal((await host.ask("GET /clubs")).clubs[0].url, club.root);
  assert.ok((await host.ask("GET /host/clubs")).clubs[0].bytes >= file.size);
  for (const verb of ["suspend", "resume", "resize", "keeper"]) await host.ask(`POST /host/clubs/{name}/${verb}`, {}, "ours");
  assert.equal((await host.ask("POST /host/quotas", { requests: 99 })).requests, 99);
  assert.equal((await host.ask("POST /host/backup")).clubs, 1);
  await host.ask("POST /host/clubs/{name}/remove", {}, "ours");
  const brought = await clientOf((await host.ask("POST /clubs/upload", { file, address: "again" })).link);
  assert.equal((await brought.ask("GET /characters")).characters.length, 2500);
  const own = routesIn(host.description).filter((route) => !routesIn(club.description).includes(route));
  assert.deepEqual(own.filter((route) => !host.asked.has(route)), []);
});
