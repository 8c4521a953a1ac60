// Whole fights while the service limits, drops and repeats, and the server is killed again and again.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { agreeToFight, enrol, foundClub, games, gather, serveBots, services, sheets, until } from "./harness.mjs";
import { seededRandom } from "./stand_ins/service.mjs";

const faults = { limited: 0.08, lost: 0.06, unanswered: 0.06, broken: 0.03, repeated: 0.3 };
const kills = 50;
const techniques = { lunge: /Выпад/, cut: /Рубящий/, feint: /Финт/, parry: /Парирование/, beat: /Батман/, retreat: /Отход/ };

for (const [name, StandIn] of Object.entries(services)) {
  test(`${name}: no move is lost or made twice`, async (context) => {
    const service = new StandIn({ pace: 300 });
    const { server, listening } = await serveBots(context, [service]);
    await listening;
    const random = seededRandom(7);
    let killed = 0;

    // Each press is made once, or is a double tap. Nobody presses again for want of an answer.
    async function press(person, card, label) {
      person.press(card, label);
      if (random() < 0.3) person.press(card, label);
      if (killed === kills) return;
      // Somewhere between the press and the last of its messages.
      await sleep(random() * 30);
      await server.kill();
      ++killed;
      await server.start();
    }

    // `play` makes the moves that a card asks for, and returns them.
    async function fight(game, play) {
      service.faults = {};
      const [olga, anna, boris] = gather(service);
      await foundClub(olga, games[game], game);
      await enrol(anna, olga, sheets[game]("Ласка"));
      await enrol(boris, olga, sheets[game]("Барс"));
      const opening = await agreeToFight(anna, boris, "Барс");
      const { group } = olga;
      const earlier = group.messages.indexOf(opening.message);
      service.faults = faults;

      // Telegram may get a message twice, and its buttons are then the same.
      const played = new Set([opening.buttons[0].data]);
      const nextCard = async () => {
        const isNew = ({ buttons }) => buttons.length > 0 && !played.has(buttons[0].data);
        const message = await until(() => group.messages.slice(earlier).find(isNew), () => `a card after ${group.messages.at(-1).text}\n${server.log}`);
        played.add(message.buttons[0].data);
        return { ...message, message };
      };
      for (const person of [anna, boris]) await press(person, opening, /К бою/);
      const made = [];
      let card;
      for (let step = 0; (card = await nextCard()).buttons[0].label !== "Доказательство"; ++step) made.push(...(await play(card, step, anna, boris)));

      olga.press(card, /Доказательство/);
      const proof = server.verify((await until(() => group.messages.find(({ file }) => file), "the proof")).file.content);
      const moves = proof.entries.flatMap(({ declared }) => declared?.moves ?? (declared?.move ? [declared] : []));
      assert.deepEqual(moves.map(({ move }) => `${move.actor} ${move.technique ?? move.action}`), made);
      assert.equal(proof.entries.filter(({ kind }) => kind === "phrase").length, 2);
      assert.equal(proof.result.state, "over");

      const cards = group.messages.slice(earlier).filter(({ buttons }) => buttons.length > 0).map(({ buttons }) => buttons[0].data);
      const plays = proof.entries.filter(({ declared }) => declared).length;
      assert.deepEqual(name === "telegram" ? cards.filter((data, at) => data !== cards[at - 1]) : cards, [...played]);
      assert.equal(played.size, plays + 1);
      // VK documents it as int32. The stand-in takes more, since vk-io sends more.
      if (name === "vk") assert.ok(group.messages.every(({ nonce }) => nonce > 0 && nonce < 2 ** 31));
    }

    await fight("pistol", () => assert.fail("A pistol duel has no moves."));
    await fight("matrix", async (card, round, anna, boris) => {
      const [first, second] = [round, round + 1].map((turn) => Object.keys(techniques)[turn % 6]);
      await press(anna, card, techniques[first]);
      await press(boris, card, techniques[second]);
      return [`Ласка ${first}`, `Барс ${second}`];
    });
    do {
      await fight("trg", async (card, step, anna, boris) => {
        const [person, fighter] = card.mentions[0] === anna.user.id ? [anna, "Ласка"] : [boris, "Барс"];
        const [label, move] = step % 2 === 0 ? [/рубка/, "рубка"] : step % 6 === 1 ? [/Уклонение/, "dodge"] : [/Принять удар/, "take"];
        await press(person, card, label);
        return [`${fighter} ${move}`];
      });
    } while (killed < kills);
    assert.deepEqual(Object.keys(service.faultsMade).sort(), Object.keys(faults).sort());
  });

  test(`${name}: neither a repeated update, an edit, a double tap nor a restart rolls again`, async (context) => {
    const service = new StandIn({ pace: 1000 });
    const { server, listening } = await serveBots(context, [service]);
    await listening;
    const [olga, anna] = gather(service);
    await anna.say("/roll 1d6 до клуба").sees(/до клуба/);
    await foundClub(olga, games.matrix);
    await anna.say("/roll 1d6").sees(/Бросок № 1/);
    const menu = await anna.say("/roll").sees(/Какие кубики/);
    await Promise.all([anna.press(menu, /2d6/), anna.press(menu, /2d6/)]);
    await anna.sees(/уже ответили/);
    anna.say("/roll 1d20", { isEdit: true });
    await server.kill();
    await server.start();
    service.repeatAll();
    await anna.say("/roll 1d6 последний").sees(/Бросок № 3.*последний/);
    assert.equal(olga.group.messages.filter(({ text }) => /до клуба/.test(text)).length, 1);
  });
}
