// Tokens, certificates, proxies, outages and rates.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createRawServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { binary } from "../support/server.mjs";
import { agreeToFight, enrol, foundClub, games, gather, hosted, serveBots, services, sheets, until } from "./harness.mjs";

const { telegram: Telegram, discord: Discord } = services;
const all = (options) => Object.values(services).map((StandIn) => new StandIn({ pace: 1000, ...options }));
const rolls = (person) => person.say("/roll d1+1").sees(/= 2/);

const folder = mkdtempSync(join(tmpdir(), "sekundant-tls-"));
after(() => rmSync(folder, { recursive: true }));
function certificateFor(host) {
  const [key, cert] = ["key", "crt"].map((ending) => join(folder, `${host}.${ending}`));
  const flags = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${host} -addext subjectAltName=DNS:${host}`;
  execFileSync("openssl", [...flags.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  return { file: cert, tls: { key: readFileSync(key), cert: readFileSync(cert) } };
}

// Both kinds reach only this machine, and note whom they were asked for.
async function startProxy(context, kind, asked) {
  const tunnel = (client, host, port, accepted) => {
    asked.push(host);
    const target = connect(port, "127.0.0.1", () => client.write(accepted));
    for (const [from, to] of [[client, target], [target, client]]) from.on("error", () => to.destroy()).pipe(to);
  };
  const byHttp = (request, client) => {
    if (request.headers["proxy-authorization"] !== `Basic ${btoa("me:p@ss")}`) return client.end("HTTP/1.1 407 No\r\n\r\n");
    tunnel(client, ...request.url.split(":"), "HTTP/1.1 200 OK\r\n\r\n");
  };
  const bySocks = async (client) => {
    const exchange = async (reply) => (client.write(Buffer.from(reply)), (await once(client, "data"))[0]);
    assert.deepEqual([...(await exchange([]))], [5, 1, 2]);
    assert.equal((await exchange([5, 2])).toString("latin1"), "\x01\x02me\x04p@ss");
    const request = await exchange([1, 0]);
    tunnel(client, request.subarray(5, -2).toString(), request.readUInt16BE(request.length - 2), Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
  };
  const proxy = kind === "http" ? createServer().on("connect", byHttp) : createRawServer(bySocks);
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  context.after(() => proxy.close());
  return `${kind}://me:p%40ss@127.0.0.1:${proxy.address().port}`;
}

for (const [kind, variable] of [["http", "HTTPS_PROXY"], ["socks5", "SEKUNDANT_PROXY"]]) {
  test(`TLS through a proxy: ${kind}`, async (context) => {
    const { file, tls } = certificateFor("localhost");
    const asked = [];
    const standIns = all({ tls });
    const { listening } = await serveBots(context, standIns, { environment: { SSL_CERT_FILE: file, [variable]: await startProxy(context, kind, asked) } });
    await listening;
    for (const service of standIns) await rolls(gather(service)[0]);
    assert.ok(asked.length >= 6 && asked.every((host) => host === "localhost"));
  });
}

for (const [what, host, isTrusted] of [["an unknown authority's", "localhost", false], ["another host's", "example.org", true]]) {
  test(`nothing is sent to ${what} certificate`, async (context) => {
    const { file, tls } = certificateFor(host);
    const standIns = all({ tls });
    const { server } = await serveBots(context, standIns, { environment: isTrusted ? { SSL_CERT_FILE: file } : {} });
    await until(() => server.log.match(/certificate verify failed/g)?.length === 3, () => server.log);
    assert.deepEqual(standIns.map(({ calls }) => calls), [0, 0, 0]);
  });
}

test("a wrong token gets one message and one call, and the site goes on", async (context) => {
  const standIns = all();
  const environment = Object.fromEntries(standIns.map(({ name }) => [`SEKUNDANT_${name.toUpperCase()}_TOKEN`, ' "12:wrong-one"\r']));
  const { server } = await serveBots(context, standIns, { environment });
  await until(() => server.log.match(/the token is wrong/g)?.length === 3, () => server.log);
  // At this pace, that is five minutes.
  await sleep(300);
  assert.deepEqual(standIns.map(({ calls }) => calls), [1, 1, 1]);
  assert.equal(server.log.match(/^(Telegram|VK|Discord):/gm).length, 3);
  assert.doesNotMatch(server.log, /wrong-one/);
  assert.equal((await fetch(`${server.origin}/healthz`)).status, 200);
});

test("a setting that cannot be right is named, and not quoted", () => {
  for (const [name, value] of [["VK_TOKEN", "my secret"], ["VK_URL", "ftp://secret"], ["PROXY", "https://me:secret@127.0.0.1"], ["VK_PACE", "secret"]]) {
    const env = { SEKUNDANT_VK_TOKEN: "t", SEKUNDANT_VK_URL: "http://127.0.0.1:9", [`SEKUNDANT_${name}`]: value };
    const { status, stderr } = spawnSync(binary, ["serve", "--port", "0"], { cwd: folder, env, encoding: "utf8" });
    assert.equal(status, 2);
    assert.ok(stderr.includes(`SEKUNDANT_${name} `) && !stderr.includes("secret"), stderr);
  }
});

test("a dead service or a blocked chat holds up nothing else, and an outage loses nothing", async (context) => {
  const [telegram, vk] = all();
  const { server, listening } = await serveBots(context, [telegram, vk]);
  await listening;
  const [olga, anna, boris] = gather(telegram);
  await foundClub(olga, games.trg);
  await enrol(anna, olga, sheets.trg("Ласка"));
  await enrol(boris, olga, sheets.trg("Барс"));
  await agreeToFight(anna, boris, "Барс");
  await olga.say("/start", { chat: olga.private }).sees(/Я сужу/);
  const [link] = (await olga.say("/link").sees(/enter#/)).text.match(/http\S+/);

  telegram.faults.down = true;
  telegram.dropConnections();
  await server.api(link, "/fights/1/start", { phrase: "a" });
  await until(() => server.log.includes("Telegram: a call failed"), "the outage");
  const [blocked] = gather(vk);
  blocked.group.isOpen = false;
  blocked.say("/roll d6");
  await until(() => /VK: the service has refused.*917/.test(server.log), "the refusal");
  await rolls(gather(vk)[0]);

  olga.catchUp();
  for (const step of ["первый", "второй", "третий"]) anna.service.say(anna.user, anna.group, `/roll d6 ${step}`);
  await server.kill();
  await server.start();
  telegram.faults.down = false;
  await olga.sees(/третий/);
  await olga.sees(/Ходит Ласка/);
  assert.deepEqual(olga.news.flatMap(({ text }) => text.match(/первый|второй|третий/) ?? []), ["первый", "второй", "третий"]);
  assert.equal(olga.news.length, 4);
});

test("a burst stays within each service's rates", async (context) => {
  const standIns = all({ pace: 30 });
  await (await serveBots(context, standIns)).listening;
  await Promise.all(standIns.map(async (service) => {
    const [loud, ...others] = Array.from({ length: 40 }, () => gather(service)[0]);
    for (let count = 0; count < 25; ++count) loud.say(`/roll d1+${count}`);
    await Promise.all([loud.sees(/= 25/), ...others.map(rolls)]);
    assert.deepEqual(loud.group.messages.map(({ text }) => Number(text.match(/\d+$/))), Array.from({ length: 25 }, (_, at) => at + 1));
    assert.deepEqual(service.overruns, []);
  }));
  assert.ok(standIns[1].batches > 0);
});

test("a press is acknowledged while its club's file is locked, and is carried out afterwards", async (context) => {
  const standIns = all();
  const { server, listening } = await serveBots(context, standIns);
  await listening;
  for (const service of standIns) {
    const [olga, anna] = gather(service);
    await foundClub(olga, games.matrix, service.name);
    const [own, other] = [await olga.say("/roll").sees(/Какие кубики/), await anna.say("/notices").sees(/включены/)];
    const hold = "import sqlite3, sys; file = sqlite3.connect(sys.argv[1]); file.execute('BEGIN IMMEDIATE'); print(flush=True); input()";
    const holder = spawn("python3", ["-c", hold, join(server.folder, "clubs", `${service.name}.db`)]);
    await once(holder.stdout, "data");
    await Promise.all([olga.press(own, /2d6/), anna.press(other, /Выключить/)]);
    anna.say("/sheet");
    assert.deepEqual(olga.news, []);
    holder.stdin.end("\n");
    await olga.sees(/Бросок № 1/);
    assert.equal((await anna.sees(/выключены/)).message, other.message);
    assert.equal((await anna.sees(/нет персонажа/)).only, service.name === "discord" ? anna.user : undefined);
  }
});

test("one who floods is told so once", async (context) => {
  const service = new Telegram({ pace: 1000 });
  await (await serveBots(context, [service], { flags: [...hosted, "--rate", "300"] })).listening;
  const [olga, anna] = gather(service);
  for (let count = 0; count < 100; ++count) anna.say("/roll d6");
  await rolls(olga);
  assert.equal(olga.group.messages.filter(({ text }) => /Слишком много команд/.test(text)).length, 1);
  assert.ok(olga.group.messages.length < 100);
});

test("telegram: topics, anonymous admins, other bots' commands, and a group's new id", async (context) => {
  const service = new Telegram({ pace: 1000 });
  await (await serveBots(context, [service])).listening;
  const [olga, anna] = gather(service);
  await olga.say("/club", { more: { sender_chat: { id: olga.group.id } } }).sees(/от имени группы/);
  await foundClub(olga, games.matrix);
  anna.say("/roll@other_bot d6");
  const rolled = await anna.say("/roll@Sekundant_Bot d6", { more: { is_topic_message: true, message_thread_id: 5 } }).sees(/Бросок № 1/);
  assert.equal(rolled.thread, 5);
  const menu = await anna.say("/roll").sees(/Какие кубики/);
  service.renumber(olga.group);
  await until(async () => /Бросок № 2/.test((await anna.say("/roll d6").sees(/=/)).text), "the club under the new id");
  anna.press(menu, /2d6/);
  await anna.sees(/Бросок № 3/);
});

test("telegram: a link in a group is voided, even as the second in a message, forwarded or from an anonymous admin", async (context) => {
  const service = new Telegram({ pace: 1000 });
  const { server, listening } = await serveBots(context, [service]);
  await listening;
  const [olga] = gather(service);
  await foundClub(olga, games.matrix);
  const newLink = async () => (await olga.say("/link", { chat: olga.private }).sees(/enter#/)).text.match(/http\S+/)[0];
  const forwarded = { forward_origin: { type: "hidden_user" } };
  for (const more of [{}, forwarded, { sender_chat: { id: olga.group.id } }]) {
    const links = [await newLink(), await newLink()];
    await olga.say(`/roll ${links.join("\n")}`, { more }).sees(/больше не действует/);
    for (const link of links) await assert.rejects(server.api(link, "/me"));
  }
  olga.say("/roll d6 переслано", { more: forwarded });
  await olga.say("/roll d6 сейчас").sees(/Бросок № 1.*сейчас/);
});

test("discord: the gateway is resumed, begun anew or given up, as its codes say", async (context) => {
  const service = new Discord({ pace: 1000 });
  const { gateway } = service;
  const { server, listening } = await serveBots(context, [service]);
  await listening;
  const [olga] = gather(service);
  const comesBack = async (cause, sessionsLeft) => {
    const back = once(service, "listening");
    cause();
    await back;
    await rolls(olga);
    assert.equal(gateway.sessionsLeft, sessionsLeft);
  };
  await comesBack(() => gateway.send({ op: 7, d: null }), 999);
  await comesBack(() => gateway.close(4000), 999);
  await comesBack(() => gateway.send({ op: 9, d: false }), 998);
  gateway.heartbeatInterval = 1000;
  await comesBack(() => gateway.close(4009), 997);
  await until(() => gateway.heartbeats > 0, "a heartbeat");
  gateway.heartbeatInterval = 41_250;
  await comesBack(() => (gateway.answersHeartbeats = false), 997);

  gateway.close(4004);
  await until(() => server.log.includes("the token is wrong"), "the message");
  const { connections } = gateway;
  await sleep(300);
  assert.equal(gateway.connections, connections);
});

test("discord: it begins no session when few of the day's are left", async (context) => {
  const service = new Discord({ pace: 1000 });
  service.gateway.sessionsLeft = 5;
  const { server } = await serveBots(context, [service]);
  await until(() => server.log.includes("too many sessions"), "the message");
  assert.equal(service.gateway.connections, 0);
});

test("discord: it says so where it may not write, and rolls nothing", async (context) => {
  const service = new Discord({ pace: 1000 });
  await (await serveBots(context, [service])).listening;
  const [olga] = gather(service);
  await foundClub(olga, games.matrix);
  olga.group.isOpen = false;
  await olga.say("/roll d6").sees(/нет права писать/);
  olga.group.isOpen = true;
  await olga.say("/roll d6").sees(/Бросок № 1/);
});

test("a club is founded by invitation where the host wants that, and a chat can leave it", async (context) => {
  const service = new Telegram({ pace: 1000 });
  const { server, listening } = await serveBots(context, [service], { flags: ["--clubs", "clubs"] });
  await listening;
  const [olga, anna] = gather(service);
  const invitations = await server.api(server.keeperLink, "/invitations", { uses: 10 });
  for (let count = 0; count < 5; ++count) {
    await olga.say("/club").tap(/Основать/, /Русский/);
    await olga.answer(/Как называется/, `Клуб ${count}`);
    await olga.answer(/по приглашению/, "нет");
    await olga.answer(/⚠️/, invitations.url);
    const choice = await olga.sees(/По каким правилам/);
    await anna.say("/roll d6").sees(/Бросок № 1/);
    await olga.say("/club").tap(/Отвязать/);
    await olga.sees(/отвязан/);
    olga.press(choice, /Бои кланов/);
    await olga.sees(/уже ответили/);
  }
  await olga.say("/club").tap(/Основать/);
  await olga.sees(/не больше 5 клубов/);
  await olga.say("/club").tap(/Клуб 2/);
  await olga.sees(/По каким правилам/);
  await anna.say("/roll d6").sees(/Бросок № 2/);
});
