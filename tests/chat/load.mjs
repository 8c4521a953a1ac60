// For bench/parts/chats.py. Usage: node load.mjs SERVICE CHATS PRESSES_A_SECOND SECONDS
// Each chat is a club with a trg fight. It prints how long each press took to be acknowledged, in milliseconds, as JSON.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { agreeToFight, enrol, foundClub, games, gather, serveBots, services, sheets, until } from "./harness.mjs";
import { seededRandom } from "./stand_ins/service.mjs";

const [name, chats, rate, seconds] = process.argv.slice(2);
const endings = [];
const service = new services[name]({ pace: 1000 });
const { server, listening } = await serveBots({ after: (ending) => endings.push(ending) }, [service]);
await listening;

const fights = [];
while (fights.length < chats) {
  const [anna, boris] = gather(service);
  await foundClub(anna, games.trg, `Клуб ${fights.length}`);
  await enrol(anna, anna, sheets.trg("Ласка"));
  await enrol(boris, anna, sheets.trg("Барс"));
  const opening = await agreeToFight(anna, boris, "Барс");
  for (const person of [anna, boris]) person.press(opening, /К бою/);
  await boris.sees(/Ходит/);
  fights.push({ people: [anna, boris], group: anna.group });
}

// From here on, both sides keep to the published rates.
await sleep(500);
await server.kill();
service.pace = 1;
Object.assign(server.environment, service.environment);
await sleep(1000);
await Promise.all([once(service, "listening"), server.start()]);
await sleep(3000);

async function move({ people, group }) {
  const message = group.messages.at(-1);
  const began = performance.now();
  await people.find(({ user }) => user.id === message.mentions[0]).press({ ...message, message }, /укол|Уклонение/);
  const time = performance.now() - began;
  await until(() => group.messages.at(-1) !== message, "the next card");
  return time;
}

// The chats take turns, with gaps as between independent arrivals.
const random = seededRandom(3);
const steady = [];
service.overruns = [];
for (let at = 0, due = performance.now(); at < rate * seconds; ++at) {
  await sleep(Math.max(0, (due -= (1000 * Math.log(1 - random())) / rate) - performance.now()));
  steady.push(Promise.resolve(steady[at - chats]).then(() => move(fights[at % chats])));
}
const times = await Promise.all(steady);
await sleep(2000);
const burst = await Promise.all(fights.map(move));
const mebibytes = readFileSync(`/proc/${server.process.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024;
console.log(JSON.stringify({ steady: times, burst, mebibytes, overruns: service.overruns.length }));
for (const ending of endings) await ending();
