// A ruling that overturns a waiting challenge, on a phone in Russian.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fill, openClub, press } from "./harness.mjs";

test("a challenge that a ruling overturns is agreed again", async (context) => {
  const club = await openClub();
  context.after(club.close);
  const keeper = await club.visit(club.keeperLink, { locale: "ru" });
  const fighter = ["Арсеньев", "Бельский"].map((name) => ({ name, rank: "captain", commissioned: "2020-01" }));
  await club.api("/characters", { rules: "hussar-pistol", fighter });
  const [anna, boris] = await Promise.all([1, 2].map(async (id) => club.visit((await club.api("/links", { name: `${id}`, characters: [id] })).url, { locale: "ru" })));

  await press(anna, "Бросить вызов");
  await fill(anna, { "settings.kind": "to_death" });
  await press(anna, "Отправить вызов");

  await keeper.goto("/rules/hussar-pistol");
  await keeper.getByText("Задать решения клуба").click();
  await fill(keeper, { "settings.kind": "first_wound" });
  await press(keeper, "Сохранить");

  await boris.goto("/challenges/1");
  assert.match(await boris.locator(".outcome").innerText(), /клуб изменил условия \(.*→.*\)/);
  assert.equal(await boris.getByRole("button", { name: "Принять" }).count(), 0);
  assert.equal(await boris.evaluate(() => document.documentElement.scrollWidth), 360);

  await anna.goto("/");
  await anna.locator("a.yours", { hasText: "условия изменились" }).click();
  await press(anna, "Согласиться на новые условия");
  // His page renews itself.
  await press(boris, "Принять");
  assert.equal((await club.api("/fights/1/proof")).opening.lineup.settings.kind, "first_wound");
});
