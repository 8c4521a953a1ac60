// Every operation gives the same through the command line and the API, and every reply is what OpenAPI says.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { binary, serveClub } from "../support/server.mjs";
import { expectDescribed, operationIn, routesIn } from "./description.mjs";
import { files, refusals, steps } from "./steps.mjs";

let club;
let description;
const exchanges = [];
const commandsRun = [];

const operationAt = (route) => operationIn(description, route);
const everyRoute = () => routesIn(description);

async function ask(route, input) {
  const [method, pattern] = route.split(" ");
  const inPath = pattern.match(/\{(\w+)\}/)?.[1];
  const { [inPath]: part, ...rest } = input;
  const query = new URLSearchParams({ lang: "en", ...(method === "GET" && rest) });
  const response = await fetch(`${club.origin}/api/v1${pattern.replace(/\{\w+\}/, part)}?${query}`, {
    method,
    headers: { authorization: `Bearer ${club.keeperLink.split("#")[1]}` },
    body: method === "POST" ? JSON.stringify(rest) : undefined,
  });
  const exchange = { route, sent: rest, status: response.status, json: await response.json() };
  exchanges.push(exchange);
  return exchange;
}

const sekundant = (words) => spawnSync(binary, [...words, "--lang", "en"], { cwd: club.folder, encoding: "utf8", env: { TZ: "UTC" } });

// A command that needs a club runs on a copy of the served one, secrets and all, so that it rolls the same dice.
function run(line) {
  const words = [...line.split(" "), "--json"];
  commandsRun.push(`${line} `);
  if (!sekundant([...words, "--help"]).stdout.includes("--club")) return sekundant(words);
  rmSync(join(club.folder, "copy.db"), { force: true });
  assert.equal(sekundant(["club", "backup", "copy.db"]).status, 0);
  return sekundant([...words, "--club", "copy.db"]);
}

// Leaves out what must differ: the clock, the site's address, and secrets that the step itself drew.
function comparable(route, json) {
  const drawsSecrets = ["POST /fights", "POST /links", "POST /keepers", "POST /invitations", "POST /rolls", "POST /characters/{id}/moves"].includes(route);
  const text = JSON.stringify(json, (key, value) => {
    if (["time", "issued", "deadline"].includes(key) && route.startsWith("POST")) return typeof value;
    // Only a club has rulings, and only a file has a name for its warnings.
    if (key === "club_rulings") return undefined;
    return typeof value === "string" ? value.replace(/\s*\[url=[^]*?\[\/url\]\s*$/, "").trim().replace(/^roster\.csv: /, "") : value;
  });
  const plain = text.replaceAll(/http:\/\/127\.0\.0\.1:\d+/g, "").replaceAll(/\d+ \w+ \d{4}, \d\d:\d\d/g, "MOMENT");
  return JSON.parse(drawsSecrets ? plain.replaceAll(/[0-9a-f]{32,64}/g, "SECRET") : plain);
}

async function expectSame([route, input, command]) {
  const ran = command && run(command);
  const { status, json } = await ask(route, input.invitation ? { ...input, invitation: exchanges.at(-1).json.url } : input);
  assert.equal(status, 200, `${route}: ${json.error}`);
  if (!ran) return;
  assert.equal(ran.status, 0, `${command}: ${ran.stderr}`);
  assert.deepEqual(comparable(route, JSON.parse(ran.stdout)), comparable(route, json), command);
}

before(async () => {
  club = await serveClub();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(club.folder, name), typeof content === "string" ? content : JSON.stringify(content));
  description = (await ask("GET /openapi.json", {})).json;
});
after(() => club.stop());

test("every operation gives the same through its command and its route", async () => {
  for (const step of steps) await expectSame(step);
  for (const kind of ["fights", "rolls"]) {
    const proof = (await ask(`GET /${kind}/{id}/proof`, { id: 2 })).json;
    writeFileSync(join(club.folder, "proof.json"), JSON.stringify(proof));
    await expectSame(["POST /verify", { proof }, "verify proof.json"]);
  }
  for (const [route, input, command, status, exitStatus] of refusals) {
    assert.equal(run(command).status, exitStatus, command);
    assert.equal((await ask(route, input)).status, status, route);
  }

  const asked = new Set(exchanges.filter(({ status }) => status === 200).map(({ route }) => route));
  // host.test.mjs has these.
  assert.deepEqual(everyRoute().filter((route) => !asked.has(route)), ["POST /backup", "POST /restore", "POST /club/delete", "POST /club/keep"]);
  const commands = everyRoute().flatMap((route) => operationAt(route)["x-commands"]);
  assert.deepEqual(commands.filter((name) => !commandsRun.some((line) => line.startsWith(`${name} `))), []);
});

test("every request and reply is what the description says, and has no key that it leaves out", () => {
  assert.ok(exchanges.length > steps.length);
  for (const exchange of exchanges) expectDescribed(description, exchange);
  assert.deepEqual(description.servers, [{ url: club.origin }]);
  assert.deepEqual(operationAt("GET /fights").security, [{}, { link: [] }]);
  assert.deepEqual(operationAt("GET /audit").security, [{ link: [] }]);
});
