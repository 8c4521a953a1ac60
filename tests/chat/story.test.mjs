// A group goes from nothing to fights, in Russian, on each service.
import assert from "node:assert/strict";
import { test } from "node:test";
import { agreeToFight, enrol, foundClub, games, gather, serveBots, services, sheets, until } from "./harness.mjs";
import { expectPublishedTypes } from "./types.mjs";

for (const [name, StandIn] of Object.entries(services)) {
  const requests = [];

  async function begin(context, names) {
    const service = new StandIn({ pace: 1000 });
    const { server, listening } = await serveBots(context, [service]);
    await listening;
    context.after(() => requests.push(...service.requests));
    return { server, service, people: gather(service, names) };
  }

  test(`${name}: dice before there is a club, and on the record once there is`, async (context) => {
    const { server, people } = await begin(context);
    const [olga, anna] = people;
    await anna.say("/roll 2d6+3 атака").sees(/^Анна: атака\n2d6 \(\d, \d\) ?\+ ?3 = \d+$/);
    await anna.say("/бросок 3#к20").sees(/^Анна(\n.*= \d+){3}$/);
    await anna.say("/roll 2d").sees(/⚠️[^]*Какие кубики/);
    await anna.answer(/Какие кубики/, "d1+1");
    await anna.sees(/= 2$/);
    await anna.say("/odds 2d6").sees(/7 — █{10} 16,67/);
    await anna.say("/duel").sees(/ещё нет клуба/);
    await anna.say("/club").sees(/только администратор/);

    await foundClub(olga, games.matrix);
    await anna.say("/roll d1+4 замок").sees(/^Бросок № 1\. Анна \(игрок\): замок\n.*= 5$/);
    await anna.say("/again").sees(/Бросок № 2[^]*= 5$/);
    await anna.say("/save удар d1+5").sees(/Сохранено: удар = d1\+5/);
    await anna.say("/roll 2#удар+1 в дверь").sees(/Бросок № 3.*: удар в дверь(\n.*= 7){2}$/);
    await olga.say("/roll удар").sees(/⚠️/);
    await anna.say("/roll").tap(/Удар/);
    await anna.sees(/Бросок № 4[^]*= 6$/);
    await anna.say("/proof 3").sees(({ file }) => file && server.verify(file.content).result.total === "14");

    olga.say("/start", { chat: olga.private });
    await olga.sees(/Я сужу/);
    olga.catchUp();
    await anna.say("/secret d1+40 засада").sees(/Тайный бросок № 5/);
    await olga.sees(/засада\n.*= 41/);
    const hidden = await (await fetch(`${server.origin}/c/volnaya-rota/api/v1/rolls/5/proof`)).json();
    assert.deepEqual([hidden.result.state, hidden.entries], ["open", []]);
    assert.ok(!anna.news.some(({ text }) => /= 41/.test(text)));
    await anna.say("/reveal 5").sees(/только хранитель\./);
    anna.catchUp();
    await olga.tap(/Открыть всем/);
    await anna.sees(/засада\n.*= 41\nОткрыт тайный бросок № 5/);
    await anna.say("/proof 5").sees(({ file }) => file && server.verify(file.content).result.total === "41");
    await olga.say("/secret d1+50").sees(/= 51/);
    await olga.say("/reveal № 6").sees(/Открыт тайный бросок № 6/);
  });

  test(`${name}: enrolment by questions, and a fight with answers, a description and the site`, async (context) => {
    const { server, people } = await begin(context);
    const [olga, anna, boris] = people;
    await foundClub(olga, games.trg);
    await anna.say("/enrol").tap(/Отвечать на вопросы/);
    await anna.answer(/Как зовут/, "Ласка");
    await anna.tap(/Женский/);
    await anna.answer(/Сила/, "много");
    await anna.answer(/⚠️[^]*Сила/, "5");
    for (const field of [/Выносливость/, /Ловкость/, /Внимание/, /здоров/i]) await anna.answer(field, "9");
    await anna.answer(/Приёмы 1/, "укол");
    await anna.tap(/Дальше/, /Дальше/, /✎ Брон/);
    await anna.answer(/Броня/, "2");
    await anna.sees(/Проверьте анкету[^]*Ласка[^]*Броня: 2/);
    olga.catchUp();
    await anna.tap(/Подать анкету/);
    const application = await olga.sees(/Анкета\. Игрок: Анна/);
    assert.deepEqual(application.mentions, [olga.user.id]);
    anna.press(application, /Одобрить/);
    await anna.sees(/только хранитель/);
    await olga.tap(/Вернуть/);
    anna.catchUp();
    await olga.answer(/Что исправить/, "Слишком сильна");
    await anna.sees(/Слишком сильна/);
    await anna.tap(/Исправить/, /✎ Приёмы/, /Добавить/);
    await anna.answer(/Приёмы 2/, "рубка");
    await anna.tap(/Дальше/, /Дальше/);
    await anna.sees(/женский[^]*Броня: 2[^]*укол.*рубка/);
    olga.catchUp();
    await anna.tap(/Подать анкету/);
    await olga.tap(/Одобрить/);
    await anna.sees(/Ласка теперь в клубе/);
    await enrol(boris, olga, sheets.trg("Барс"));
    await anna.say("/sheet").sees(/^Ласка[^]*Сила: 5[^]*рубка/);
    await anna.say("/odds Ласка").sees(/Ласка — █[^]*Барс — █/);

    const opening = await agreeToFight(anna, boris, "Барс");
    assert.deepEqual(opening.mentions, [anna.user.id, boris.user.id]);
    olga.press(opening, /К бою/);
    await olga.sees(/не ваш ход/);
    anna.press(opening, /К бою/);
    await anna.sees(/Ещё не готовы: Барс/);
    boris.say("за честь", { replyTo: opening.message });
    const first = await anna.sees(/█{10} здоровье: 18 \/ 18[^]*Ходит Ласка/);
    assert.deepEqual(first.mentions, [anna.user.id]);
    assert.deepEqual(first.buttons.slice(0, 4).map(({ label }) => label), ["Отдых", "Атака: укол", "Атака: рубка", "Другое…"]);
    for (const other of [boris, olga]) {
      other.press(first, /укол/);
      await other.sees(/не ваш ход\. Ходит Ласка/);
    }
    await anna.say("Скользит вперёд.", { replyTo: first.message }).sees(/Описание войдёт/);
    await anna.say("Замах.", { replyTo: first.message }).sees(/Описание войдёт/);
    anna.press(first, /рубка/);
    const blow = await anna.sees(/Скользит вперёд\.[^]*рубка/);
    assert.deepEqual(blow.mentions, [boris.user.id]);
    anna.press(first, /укол/);
    await anna.sees(/Кнопки устарели.*Барс/);
    boris.press(blow, /Блок/);
    const answer = await boris.sees(/блок[^]*Ходит Барс/);
    assert.match(name === "telegram" ? answer.folded : answer.text, /d20/);

    // The bot may not begin a private chat, so it waits for him there.
    boris.say("/link");
    if (name !== "discord") {
      await boris.sees(/не могу написать вам первым/);
      boris.say("/start", { chat: boris.private });
    }
    const [link] = (await boris.sees(/enter#/)).text.match(/http\S+/);
    assert.ok(!anna.news.some(({ text }) => text.includes("enter#")));
    anna.catchUp();
    await server.api(link, "/fights/1/moves", { move: { actor: "Барс", action: "rest" } });
    anna.press(await anna.sees(/Барс[^]*Ходит Ласка/), /Другое/);
    await anna.tap(/Сдаться/, /Да, так/);
    anna.press(await anna.sees(/Побеждает Барс|Победа.*Барс/), /Доказательство/);
    const proof = server.verify((await anna.sees(({ file }) => file)).file.content);
    assert.deepEqual(proof.entries.filter(({ kind }) => kind === "move").map(({ declared, description }) => [declared.move.action, description]),
      [["attack", "Скользит вперёд.\nЗамах."], ["block", undefined], ["rest", undefined], ["yield", undefined]]);
    assert.equal(proof.entries[1].phrase, "за честь");
    await anna.say("/standings").sees(/1\. Барс — 1 \/ 0 \/ 0\n2\. Ласка — 0 \/ 0 \/ 1/);
    await anna.say("/rules").tap(/Анкета/);
    await anna.sees(/Выносливость/i);
  });

  test(`${name}: a hidden move shows nothing until both are in`, async (context) => {
    const { people } = await begin(context);
    const [olga, anna, boris] = people;
    await foundClub(olga, games.matrix);
    await enrol(anna, olga, sheets.matrix("Маркиза"));
    await enrol(boris, olga, sheets.matrix("Гасконец"));
    const opening = await agreeToFight(anna, boris, "Гасконец");
    for (const one of [anna, boris]) one.press(opening, /К бою/);
    const card = await boris.sees(/Никто не увидит/);
    olga.catchUp();
    anna.press(card, /Выпад/);
    await anna.sees(/Ваш тайный ход.*выпад/);
    await olga.sees(/Гасконец/);
    await boris.say("/start", { chat: boris.private }).sees(/Я сужу/);
    boris.press(card, /Другое/);
    await boris.tap(/Схватка/);
    await boris.sees(({ buttons }) => buttons.some(({ label }) => /Финт/.test(label)));
    assert.deepEqual(olga.news.map(({ text }) => text), ["Бой № 1. Ещё ждём тайные ходы: Гасконец."]);
    await boris.tap(/Финт/);
    const next = await olga.sees(/выпад[^]*финт/);
    anna.press(next, /Выпад/);
    await anna.sees(/нельзя применять дважды/);
    assert.equal(olga.news.length, 2);
  });

  test(`${name}: the keeper runs an encounter`, async (context) => {
    const { people } = await begin(context);
    const [olga, anna] = people;
    await foundClub(olga, games.party);
    await enrol(anna, olga, "Имя: Эльза\nЗдоровье: 40");
    await anna.say("/check").tap(/./);
    await anna.tap(/по умолчанию/);
    await anna.sees(/Бросок № 1\. Эльза/);
    await anna.say("/keeper").sees(/только хранитель/);
    await olga.say("/keeper").tap(/Добавить чудовище/);
    await olga.answer(/заполненную анкету/, "Имя: Гоблин\nЗдоровье: 30");
    await olga.tap(/Собрать стычку/, /^Эльза/, /Дальше/, /^Гоблин$/, /Гоблин × 1/, /Дальше/, /ранител|астер/);
    await olga.sees(/Гоблин × 2/);
    anna.catchUp();
    await olga.tap(/✓/);
    await anna.tap(/К бою/);
    olga.press(await anna.sees(/Гоблин 2/), /Другое/);
    await olga.tap(/Исправ|Поправ/, /Гоблин 1/, /Здоровье/);
    await olga.answer(/Здоровье/, "7");
    await olga.answer(/Почему/, "обвал");
    olga.press(await olga.sees(/обвал[^]*7 \/ 30/), /Другое/);
    await olga.tap(/Доиграть/, /Да, так/);
    await olga.sees(({ buttons }) => buttons[0]?.label === "Доказательство");
  });

  test(`${name}: users' text stays text, and a long one is cut between sentences`, async (context) => {
    const hostile = "@all [id1|x] <@1> **b** /roll &#64;all _i_ `c` 🙂";
    const { people } = await begin(context, ["Ольга", hostile.slice(0, 30), "Борис"]);
    const [olga, anna, boris] = people;
    await foundClub(olga, games.trg, "@everyone /club");
    olga.catchUp();
    await enrol(anna, olga, sheets.trg("*id1 @here"));
    await enrol(boris, olga, sheets.trg("Барс"));
    const rolled = await anna.say(`/roll d6 # ${hostile}`).sees(/Бросок № 1/);
    assert.ok(rolled.text.includes(`*id1 @here: ${hostile}`), rolled.text);
    const opening = await agreeToFight(anna, boris, "Барс");
    for (const one of [anna, boris]) one.press(opening, /К бою/);
    const card = await boris.sees(/Ходит/);
    const sentence = "# @all *a* [b] /c.";
    await anna.say(Array(100).fill(sentence).join(" "), { replyTo: card.message }).sees(/Описание войдёт/);
    anna.press(card, /укол/);
    await anna.sees(({ buttons }) => buttons.some(({ label }) => /Блок/.test(label)));
    const parts = anna.news.map(({ text }) => text.split(sentence).length - 1);
    assert.equal(parts.reduce((sum, count) => sum + count), 100);
    if (name === "discord") assert.ok(parts.filter(Boolean).length > 1);
    for (const { mentions, commands, text } of olga.news) {
      assert.deepEqual(mentions.filter((id) => !people.some(({ user }) => user.id === id)), [], text);
      assert.deepEqual(commands.filter((command) => command !== "/duel"), [], text);
    }
  });

  test(`${name}: slips are answered, and nothing is too long`, async (context) => {
    const { people } = await begin(context);
    const [olga, anna, boris] = people;
    await foundClub(olga, games.trg);
    await enrol(anna, olga, sheets.trg("Ласка"));
    await anna.say("/notices", { chat: anna.private }).sees(/включены/);
    await anna.say("не знаю", { chat: anna.private }).sees(/нажать одну из кнопок/);
    await anna.say("выключить", { chat: anna.private }).sees(/выключены/);

    await boris.say(`/enrol ${sheets.trg("Барс")}`).tap(/Подать анкету/);
    await boris.sees(/Анкета\. Игрок/);
    await olga.say("/keeper").tap(/Анкета\. Игрок: Борис/, /Одобрить/);
    await olga.sees(/теперь в клубе/);

    const opening = await agreeToFight(anna, boris, "Барс");
    const question = await anna.say("/save").sees(/сохранить бросок/);
    if (!question.only) {
      boris.press(await anna.say("/roll").sees(/Какие кубики/), /2d6/);
      await boris.sees(/другого игрока/);
    }
    await anna.say("моя фраза", { replyTo: opening.message }).sees(/Ещё не готовы: Барс/);

    await anna.say("/roll 100#300d6").sees(/Середина пропущена/);
    await until(() => anna.news.length === 10, "the last part");
    await anna.say("/roll d1+1").sees(/= 2$/);
    assert.equal(anna.news.length, 1);
  });

  test(`${name}: a reply answers the message that it is to, and no other`, async (context) => {
    const { people } = await begin(context);
    const [olga, anna, boris] = people;
    await anna.say("/save удар d1+5").sees(/Сохранено/);
    await foundClub(olga, games.clans);
    await anna.say("/enrol").tap(/Отвечать на вопросы/);
    const question = await anna.sees(/Как зовут/);
    await anna.say("/roll удар").sees(/= 6$/);
    await anna.say("/roll атака к20").sees(/нет сохранённого броска «атака»/);
    await anna.say("Сойка", { replyTo: question.message }).sees(({ text }) => !/Как зовут|⚠️/.test(text));

    for (const [one, cat] of [[anna, "Сойка"], [boris, "Ворон"], [olga, "Грач"]]) await enrol(one, olga, sheets.clans(cat));
    await olga.say("/keeper").tap(/Собрать стычку/, /^Сойка/, /^Ворон/, /^Грач/, /Дальше/, /^Грач/, /Дальше/);
    await olga.sees(/Сторона 1: Грач/);
    await olga.tap(/✓/);
    const opening = await olga.sees(/Нажмите «К бою»/);
    for (const one of people) one.press(opening, /К бою/);
    const card = await olga.sees(/Ходит/);
    assert.deepEqual(card.buttons.filter(({ label }) => /Грач/.test(label)).map(({ label }) => label), ["Атака: Грач"]);
    olga.press(card, /Другое/);
    await olga.tap(/Поправка/, /Грач/, /Здоровье/);
    await olga.answer(/Здоровье/, "0");
    await olga.tap(/Да, так/);
    const why = await olga.sees(/Почему/);
    const rolled = await anna.say("/roll d6").sees(/Бросок №/);
    await olga.say("Аня, ходи", { replyTo: rolled.message }).sees(/в ответ на сообщение с кнопками боя/);
    await olga.say("обвал", { replyTo: why.message }).sees(/Причина: обвал/);
  });

  test(`${name}: a link that a group has seen stops working, and its owner keeps a way in`, async (context) => {
    const { server, people } = await begin(context);
    const [olga, , boris] = people;
    await foundClub(olga, games.matrix);
    const [link] = (await olga.say("/link", { chat: olga.private }).sees(/enter#/)).text.match(/http\S+/);
    await olga.say(`/roll ${link}`).sees(/больше не действует/);
    await assert.rejects(server.api(link, "/me"));
    await boris.say(link, { chat: boris.private }).sees(/⚠️/);
    const [renewed] = (await olga.say("/link", { chat: olga.private }).sees(/enter#/)).text.match(/http\S+/);
    await server.api(renewed, "/me");

    await olga.say(server.keeperLink, { chat: olga.private }).sees(/⚠️/);
    await server.api(server.keeperLink, "/me");
    await olga.say(`/roll ${server.keeperLink}`).sees(/больше не действует|no longer works/);
    await assert.rejects(server.api(server.keeperLink, "/me"));
  });

  test(`${name}: a question in private outlasts a roll in another club`, async (context) => {
    const { service, people } = await begin(context);
    const [olga] = people;
    await foundClub(olga, games.matrix, "Первый");
    const first = olga.group;
    olga.group = service.addGroup(olga.user);
    await foundClub(olga, games.trg, "Второй");
    await olga.say("/enrol", { chat: olga.private }).tap(/Отвечать на вопросы/);
    await olga.sees(/Как зовут/);
    olga.group = first;
    await olga.say("/roll d6").sees(/Бросок № 1/);
    await olga.say("/again").sees(/Бросок № 2/);
    await olga.say("Денисов", { chat: olga.private }).sees(/В каком роде/);
  });

  test(`${name}: all those requests fit the published types`, () => expectPublishedTypes(name, requests));
}
