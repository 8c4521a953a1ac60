// A server whose bots talk to stand-ins, and users who see only what the services would show them.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { binary } from "../support/server.mjs";
import { Discord } from "./stand_ins/discord.mjs";
import { Telegram } from "./stand_ins/telegram.mjs";
import { Vk } from "./stand_ins/vk.mjs";

export const services = { telegram: Telegram, vk: Vk, discord: Discord };
export const hosted = ["--clubs", "clubs", "--founding", "open"];

// The limit is only there so that a failure ends.
export async function until(find, what) {
  for (const end = Date.now() + Number(process.env.PATIENCE ?? 30_000); Date.now() < end; await sleep(3)) {
    const found = await find();
    if (found) return found;
  }
  return assert.fail(`Never came: ${typeof what === "function" ? what() : what}`);
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), "sekundant-chat-"));
  printed = "";
  log = "";

  constructor(environment, flags) {
    Object.assign(this, { environment, flags });
  }

  async start() {
    const usual = Object.entries({ "--port": "0", "--rate": "0", "--lang": "en" }).filter(([flag]) => !this.flags.includes(flag));
    this.process = spawn(binary, ["serve", ...usual.flat(), ...this.flags], { cwd: this.folder, env: { TZ: "UTC", ...this.environment } });
    const end = () => this.process.kill("SIGKILL");
    process.on("exit", end);
    this.exited = once(this.process, "exit").finally(() => process.off("exit", end));
    const before = this.printed.length;
    this.process.stdout.on("data", (chunk) => (this.printed += chunk));
    this.process.stderr.on("data", (chunk) => (this.log += chunk));
    [this.origin] = await until(() => this.printed.slice(before).match(/https?:\/\/[\w.]+(:\d+)?/), () => this.log);
    [this.keeperLink] = await until(() => this.printed.match(/http\S+#[0-9a-f]{64}/), "the keeper's link");
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  async stop() {
    this.process.kill("SIGTERM");
    const [status] = await this.exited;
    rmSync(this.folder, { recursive: true });
    assert.equal(status, 0, this.log);
  }

  // A command, on the server's own folder.
  run(...words) {
    const ran = spawnSync(binary, [...words, "--json", "--lang", "en"], { cwd: this.folder, encoding: "utf8", maxBuffer: 1 << 26 });
    assert.equal(ran.status, 0, ran.stderr);
    return JSON.parse(ran.stdout);
  }

  verify(proof) {
    writeFileSync(join(this.folder, "proof.json"), proof);
    this.run("verify", "proof.json");
    return JSON.parse(proof);
  }

  // As the holder of a personal link.
  async api(link, path, body) {
    const [, club = "", secret] = link.match(/(\/c\/[\w-]+)?\/enter#(\w+)/);
    const response = await fetch(`${this.origin}${club}/api/v1${path}`, { method: body ? "POST" : "GET", headers: { authorization: `Bearer ${secret}` }, body: body && JSON.stringify(body) });
    const json = await response.json();
    assert.equal(response.status, 200, json.error);
    return json;
  }
}

export class Person {
  #mark = 0; // What was shown before his last act is old news.

  constructor(service, name, language) {
    this.service = service;
    this.user = service.addUser(name, language);
    this.private = this.user.chat;
  }

  #seen(from) {
    return this.service.shown.slice(from).filter(({ only, chat }) => (only ?? this.user) === this.user && (chat === this.group || chat === this.private));
  }

  get news() {
    return this.#seen(this.#mark);
  }

  #story = () => this.#seen(0).slice(-4).map(({ kind, text, buttons }) => `\n[${kind}] ${text} ${buttons.map(({ label }) => `[${label}]`)}`).join("") + this.service.violations;

  catchUp() {
    this.#mark = this.service.shown.length;
  }

  say(text, { chat = this.group, ...options } = {}) {
    this.catchUp();
    this.service.say(this.user, chat, text, options);
    return this;
  }

  // The newest since his last act that fits.
  sees(pattern) {
    const fits = pattern instanceof RegExp ? ({ text }) => pattern.test(text) : pattern;
    return until(() => this.news.findLast(fits), () => `${pattern} for ${this.user.name}${this.#story()}`);
  }

  async answer(question, text) {
    const { message } = await this.sees(question);
    return this.say(text, { chat: message.chat, replyTo: message });
  }

  press({ message, buttons }, label) {
    const button = buttons.find((one) => label.test(one.label));
    assert.ok(button, `${label} is not among ${buttons.map((one) => one.label)}`);
    this.catchUp();
    return this.service.press(this.user, message, button);
  }

  // Waits for each button in turn, turning the pages of a long list.
  async tap(...labels) {
    for (const label of labels) {
      const has = (wanted) => ({ buttons }) => buttons.some((button) => wanted.test(button.label));
      let shown;
      while (!has(label)((shown = await this.sees((one) => has(label)(one) || has(/▸/)(one))))) this.press(shown, /▸/);
      this.press(shown, label);
    }
    return this;
  }
}

// The test's `context` ends it all, and fails if a request was not what the service documents.
export async function serveBots(context, standIns, { flags = hosted, environment } = {}) {
  const listening = standIns.map((service) => once(service, "listening"));
  for (const service of standIns) {
    await service.start();
    // A busy machine must not fail a test. The benchmark has the times.
    service.patience = Infinity;
  }
  const server = new Server(Object.assign({}, ...standIns.map((service) => service.environment), environment), flags);
  context.after(async () => {
    await server.stop().finally(() => Promise.all(standIns.map((service) => service.stop())));
    for (const service of standIns) {
      assert.deepEqual(service.violations, []);
      assert.ok(!(server.log + server.printed).includes(service.token));
    }
    assert.doesNotMatch(server.log, /a fault on this server/);
  });
  await server.start();
  return { server, listening: Promise.all(listening) };
}

// Three people in one group, of which the first is the admin.
export function gather(service, names = ["Ольга", "Анна", "Борис"]) {
  const people = names.map((name) => new Person(service, name));
  const group = service.addGroup(people[0].user);
  for (const person of people) person.group = group;
  return people;
}

export async function foundClub(admin, game, name = "Вольная рота") {
  await admin.say("/club").tap(/Основать/, /Русский/);
  await admin.answer(/Как называется/, name);
  await admin.tap(game);
  await admin.sees(/Игра клуба/);
}

export async function enrol(player, keeper, sheet) {
  keeper.catchUp();
  await player.say(`/enrol ${sheet}`).tap(/Подать анкету/);
  if (player !== keeper) await keeper.tap(/Одобрить/);
  await keeper.sees(/теперь в клубе/);
}

export const sheets = {
  pistol: (name) => `Имя: ${name}\nЗвание: ротмистр\nДата производства: апрель 2025`,
  trg: (name) => `Имя: ${name}\nСила: 5\nВыносливость: 9\nЛовкость: 5\nВнимание: 5\nЗдоровье: 9\nПриёмы: укол (множитель 1); рубка (множитель 1,5)`,
  matrix: (name) => `Имя: ${name}`,
  clans: (name) => `Имя: ${name}\nЗдоровье: 50\nСила: 5\nЗащита: 5\nУрон: 8`,
};
export const games = { pistol: /пистолет/i, trg: /Ближний бой/, matrix: /втёмную/, party: /Отряд против/, clans: /Бои кланов/ };

// Returns the card that asks both to get ready.
export async function agreeToFight(challenger, opponent, name) {
  opponent.catchUp();
  await challenger.say(`/duel ${name}`).tap(/Бросить вызов/);
  await opponent.tap(/Принять/);
  return opponent.sees(/Нажмите «К бою»/);
}
