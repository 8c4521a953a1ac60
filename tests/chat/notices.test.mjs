// A club that lives on its site, and its players' private chats.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { foundClub, games, gather, Person, serveBots, services } from "./harness.mjs";

const brawler = (name) => ({ name, strength: 5, endurance: 6, agility: 5, attention: 5, health: 9, techniques: [{ name: "укол" }] });

test("a sheet that is sent back reaches each of its player's accounts", async (context) => {
  const [telegram, vk] = [services.telegram, services.vk].map((StandIn) => new StandIn({ pace: 1000 }));
  await (await serveBots(context, [telegram, vk])).listening;
  const [olga, anna] = gather(telegram);
  await foundClub(olga, games.matrix);
  await anna.say("/enrol Имя: Ласка").tap(/Подать анкету/);
  const application = await olga.sees(/Анкета\. Игрок: Анна/);
  const [link] = (await anna.say("/link", { chat: anna.private }).sees(/enter#/)).text.match(/http\S+/);
  const annaInVk = new Person(vk, "Анна");
  await annaInVk.say(link, { chat: annaInVk.private }).sees(/связан/);
  olga.press(application, /Вернуть/);
  await olga.answer(/Что исправить/, "Слишком сильна");
  for (const account of [anna, annaInVk]) await account.sees(/Слишком сильна/);
});

test("one club on a laptop, with players on three services and on the site", async (context) => {
  const [telegram, vk, discord] = Object.values(services).map((StandIn) => new StandIn({ pace: 1000 }));
  const { server, listening } = await serveBots(context, [telegram, vk, discord], { flags: ["--club", "club.db"] });
  await listening;
  const keeper = server.keeperLink;
  await server.api(keeper, "/club", { name: "Вольная рота", language: "ru" });
  await server.api(keeper, "/characters", { rules: "trg", fighter: [brawler("Ласка"), brawler("Барс")] });
  const [annas, boriss] = await Promise.all([["Анна", 1], ["Борис", 2]].map(async ([name, id]) => (await server.api(keeper, "/links", { name, characters: [id] })).url));

  const page = await (await fetch(`${server.origin}/bots`)).text();
  for (const address of ["https://t.me/sekundant_bot?startgroup", "https://vk.me/sekundant_bot", "oauth2/authorize?client_id=901"]) assert.ok(page.includes(address), address);

  // Being an admin of some group gives no right to this club.
  const [olga] = gather(telegram);
  await olga.say("/club").sees(/только его хранитель/);
  await olga.say(`${keeper.slice(0, -4)}0000`, { chat: olga.private }).sees(/⚠️/);
  await olga.say(keeper, { chat: olga.private }).sees(/связан с сайтом.*Хранитель/);
  await olga.say("/club").tap(/Вольная рота/);
  await olga.sees(/Я сужу/);
  await olga.say(`/link ${(await server.api(annas, "/me/link", {})).url}`).sees(/её видел весь чат.*Выдайте игроку/);

  const anna = new Person(vk, "Анна");
  const boris = new Person(discord, "Борис");
  await anna.say(`вот: ${annas}`, { chat: anna.private }).sees(/связан.*Анна/);
  await boris.say(boriss, { chat: boris.private }).sees(/связан.*Борис/);

  boris.catchUp();
  await server.api(annas, "/challenges", { challenger: 1, opponent: 2, words: "К барьеру!" });
  await boris.sees(/Вызов № 1[^]*К барьеру!/);
  anna.catchUp();
  await boris.tap(/Принять/, /К бою/);
  await anna.sees(/Ласка, бой № 1 ждёт вас/);
  await anna.tap(/К бою/);
  await anna.sees(/Ходит Ласка/);
  boris.catchUp();
  await anna.say("Выпад снизу.", { chat: anna.private }).sees(/Описание войдёт/);
  anna.press({ message: anna.private.messages.at(-2), ...anna.private.messages.at(-2) }, /Атака/);
  await boris.sees(/Барс, бой № 1 ждёт вас[^]*Выпад снизу\.[^]*Отвечает Барс/);

  await boris.say("/notices", { chat: boris.private }).tap(/Выключить/);
  await boris.sees(/выключены/);
  await olga.say("/fight").sees(/Бой № 1\. Ласка — Барс[^]*Отвечает Барс/);
  const before = boris.private.messages.length;
  anna.catchUp();
  await server.api(boriss, "/fights/1/moves", { move: { actor: "Барс", action: "take" } });
  await server.api(boriss, "/fights/1/moves", { move: { actor: "Барс", action: "yield" } });
  await anna.sees(/Ласка, бой № 1 окончен[^]*принимает удар/);
  await olga.sees(/сдаётся/);
  await boris.say("/standings", { chat: boris.private }).sees(/Ласка/);
  assert.equal(boris.private.messages.length, before + 1);

  // A link that is replaced signs out whoever had it.
  await server.api(annas, "/me/link", { replace: true });
  await anna.say("/sheet", { chat: anna.private }).sees(/не знаю вашего клуба/);

  server.run("club", "backup", "copy.db");
  const copy = readFileSync(join(server.folder, "copy.db"), "latin1");
  for (const secret of [telegram.token, vk.token, discord.token, "interaction-token", keeper.split("#")[1], boriss.split("#")[1]]) assert.ok(!copy.includes(secret), secret);
  server.run("club", "check");
});
