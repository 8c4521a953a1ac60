// A club's life in Chromium, from its first start. Each test goes on from the one before.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { copied, fill, openClub, press } from "./harness.mjs";

let club, keeper, anna, boris;
const api = async (path) => (await fetch(`${club.origin}/api/v1${path}`)).json();

before(async () => {
  club = await openClub();
  keeper = await club.visit(club.keeperLink);
});
after(() => club.close());

async function linkFor(player, characters) {
  await keeper.goto("/links");
  await fill(keeper, { name: player });
  for (const name of characters) await keeper.getByLabel(new RegExp(`^\\s*${name} — `)).check();
  await press(keeper, "Issue a link");
  return copied(keeper, "copy-link");
}

// Anna calls Boris out. Neither reloads a page to learn what the other did.
async function meet(challenger, terms, sealed = false) {
  await boris.goto("/");
  await anna.goto(`/challenges/new?challenger=${challenger}`);
  await fill(anna, terms);
  if (sealed) {
    await anna.getByText("Time limit and seals").click();
    await anna.getByLabel("Sealed phrases").check();
  }
  await press(anna, "Send the challenge");
  await boris.getByText("your answer", { exact: true }).click();
  await boris.waitForURL(/challenges/);
  await fill(boris, { second: "Панин" });
  await press(boris, "Accept");
  await press(anna, "To the fight");
  for (const page of sealed ? [anna, boris] : []) {
    await page.waitForFunction(() => document.querySelector("[name=seal]").value !== "");
    await press(page, "Hand in the seal");
  }
  await press(anna, "Ready");
  await settled(boris);
  await press(boris, "Ready");
}

// Waits until the page shows the fight as it now stands.
async function settled(page) {
  const { version } = await api(`${new URL(page.url()).pathname}/version`);
  await page.locator(`main[data-version="${version}"]`).waitFor();
}

async function verdict(page) {
  await page.getByRole("button", { name: "Verify" }).click();
  return page.locator(".verify[data-verdict] [role=status]").innerText();
}

test("a new keeper and a visitor are each led to their guide, in their own language", async () => {
  await press(keeper, "The keeper's guide");
  await keeper.getByRole("heading", { name: "Found the club" }).waitFor();
  const visitor = await club.visit(null, { locale: "uk" });
  await visitor.goto("/");
  await press(visitor, "Пам’ятка гравця");
  await visitor.getByRole("listitem").getByText("Кинути виклик").waitFor();
});

test("the keeper enrols by form, where an error keeps what was typed, and by roster", async () => {
  await keeper.goto("/characters/new?rules=hussar-pistol");
  await fill(keeper, { "fighter.0.name": "Арсеньев", "fighter.0.rank": "captain", "fighter.0.commissioned": "04/05/2020" });
  await press(keeper, "Enrol");
  const field = keeper.locator('.field:has([name="fighter.0.commissioned"])');
  assert.match(await field.getByRole("alert").innerText(), /04\/05\/2020/);
  assert.equal(await keeper.locator('[name="fighter.0.name"]').inputValue(), "Арсеньев");
  await field.locator("input").fill("апрель 2020");
  await press(keeper, "Enrol");

  await keeper.goto("/characters/new?rules=hussar-pistol");
  await fill(keeper, { text: "Имя;Звание;Дата производства\nБельский;поручик;01.02.2021" });
  await press(keeper, "Check the roster");
  assert.equal((await api("/characters")).characters.length, 1);
  await press(keeper, "Enrol them all");

  for (const name of ["Soldier", "Bandit"]) {
    await keeper.goto("/characters/new?rules=trg");
    const sheet = { name, strength: "5", endurance: "20", agility: "5", attention: "5", health: "40", "techniques.0.name": "cut" };
    for (const [key, value] of Object.entries(sheet)) await fill(keeper, { [`fighter.0.${key}`]: value });
    for (const index of [1, 2]) {
      await keeper.getByText("Add", { exact: true }).nth(index - 1).click();
      await fill(keeper, { [`fighter.0.techniques.${index}.name`]: `trick ${index}` });
    }
    await press(keeper, "Enrol");
  }
  assert.deepEqual((await api("/characters/4")).sheet.techniques.map(({ name }) => name), ["cut", "trick 1", "trick 2"]);
  anna = await club.visit(await linkFor("Anna", ["Арсеньев", "Soldier"]));
  boris = await club.visit(await linkFor("Boris", ["Бельский", "Bandit"]));
});

test("two players fight a pistol duel, and copy its protocol", async () => {
  await meet(1, { "settings.distance": "20", "settings.kind": "first_wound", second: "Орлов" });
  const fight = await api("/fights/1");
  assert.equal(fight.state, "over");
  await anna.locator(".standing").getByText(fight.outcome).waitFor();
  const bbcode = await copied(anna, "copy-protocol");
  assert.equal(bbcode, fight.bbcode);
  for (const part of [`[b]${fight.outcome}[/b]`, "Арсеньев is seconded by Орлов.", "Бельский is seconded by Панин.", "20 paces", fight.commitment, `[url=${club.origin}/fights/1]`]) {
    assert.ok(bbcode.includes(part), part);
  }
  await anna.getByRole("heading", { name: "How the chances went" }).scrollIntoViewIfNeeded();
  await anna.locator(".deferred svg").waitFor();
});

test("Verify passes, and fails on each forgery", async () => {
  const visitor = await club.visit();
  await visitor.goto("/fights/1");
  assert.match(await verdict(visitor), /^The proof holds[^✗]*✓ The signature[^✗]*Not checked/);
  const forgeries = [
    [/✗ Dice/, ({ entries }) => (entries.at(-1).dice[0].value = 3 - entries.at(-1).dice[0].value)],
    [/✗ The terms/, ({ opening }) => (opening.lineup.fighter[0].rank = "general")],
    [/✗ The club's secrets/, ({ entries }) => (entries.at(-1).link = "0".repeat(64))],
    [/✗ The players' phrases/, ({ entries }) => (entries[0].phrase = "other")],
    [/✗ The commitment and the result/, ({ result }) => (result.winner = "Nobody")],
    [/✗ The signature/, ({ entries }) => (entries[0].time += 1)],
  ];
  for (const [complaint, forge] of forgeries) {
    const json = await api("/fights/1/proof");
    forge(json);
    await visitor.route("**/proof.json", (route) => route.fulfill({ json }));
    await visitor.reload();
    const said = await verdict(visitor);
    assert.match(said, /^The proof is false/);
    assert.match(said, complaint);
  }
});

test("a rematch within five days is refused, with the first allowed date", async () => {
  // A single ball can kill.
  for (const { id, status } of (await api("/characters")).characters) {
    if (status !== "dead") continue;
    await keeper.goto(`/characters/${id}`);
    await keeper.getByText("Retire, bury or bring back").click();
    await fill(keeper, { status: "standing" });
    await keeper.locator("form:has([name=status]) [name=reason]").fill("He lived.");
    await press(keeper, "Save");
  }
  await boris.goto("/challenges/new?challenger=2");
  await fill(boris, { words: "Again!" });
  await press(boris, "Send the challenge");
  const allowed = new Date(Date.parse((await api("/fights")).fights[0].date) + 6 * 86_400_000).toISOString().slice(0, 10);
  assert.match(await boris.getByRole("alert").innerText(), new RegExp(allowed));
  assert.equal(await boris.locator("[name=words]").inputValue(), "Again!");
});

test("two players fight with seals, blows and answers, and copy a move", async () => {
  await meet(3, {}, true);
  await anna.getByRole("radio", { name: "Attack" }).check();
  assert.equal(await boris.locator(".turn").count(), 0);
  await fill(anna, { "with.attack.technique": "trick 2", "move.description": "Have at you [b]now" });
  await press(anna, "Make the move");
  const move = await copied(anna, "copy-move");
  assert.match(move, /Soldier attacks with “trick 2”/);
  assert.match(move, /Have at you/);
  assert.ok(!move.includes("[b]now"));
  assert.ok(move.includes(`[url=${club.origin}/fights/2]`));

  await boris.locator(".turn").getByRole("radio", { name: "Take" }).check();
  await press(boris, "Answer");
  assert.match(await boris.locator("#latest").innerText(), /Bandit takes the blow/);
  assert.doesNotMatch(await copied(boris, "copy-move"), /attacks with/);
  await boris.getByText("Other ways out").click();
  await boris.getByRole("radio", { name: "Yield" }).check();
  await press(boris, "Make the move");
  await anna.locator(".standing").getByText((await api("/fights/2")).outcome).waitFor();
  assert.equal((await api("/fights/2")).winner, "Soldier");
  assert.match(await verdict(anna), /^The proof holds/);
});

test("the keeper opens a team fight, runs an event and corrects with a reason", async () => {
  await keeper.goto("/characters/new?rules=clans");
  await fill(keeper, { text: readFileSync(new URL("../../examples/clans.toml", import.meta.url), "utf8") });
  await press(keeper, "Check the roster");
  await press(keeper, "Enrol them all");
  await keeper.goto("/fights/new?rules=clans");
  await keeper.getByText("More fighters").click();
  await fill(keeper, { "fighter.0.name": "Ворон", "fighter.1.name": "Ґава", "fighter.1.side": "Blue", "fighter.2.name": "Сойка", "fighter.2.side": "Blue" });
  await press(keeper, "Open a fight");
  await keeper.getByText("Start without waiting").click();
  await press(keeper, "Start");
  await keeper.getByText("The game master's events").click();
  await keeper.locator("[value=king_dies]").check();
  await fill(keeper, { "with.king_dies.clan": "Синий" });
  await press(keeper, "Let it happen");
  await keeper.getByText("Correct a value").click();
  await fill(keeper, { "move.value": "30", "move.reason": "An old wound" });
  await press(keeper, "Correct");
  assert.match(await keeper.locator("#latest").innerText(), /An old wound/);
  const { entries } = await api("/fights/3/proof");
  assert.deepEqual(entries.slice(-2).map(({ declared }) => declared.move.action), ["king_dies", "correct"]);
});

test("with no JavaScript, every rule set's example is fought from its form", async () => {
  const page = await club.visit(null, { javaScriptEnabled: false });
  for (const { name } of (await api("/rules")).rules) {
    await page.goto(`/practice?rules=${name}`);
    await press(page, "Fight");
    assert.equal(await page.locator(".protocol").count(), 1, name);
  }
});
