// A host's server on phones, in Russian: from its first page to a verified duel, and from there to another server.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { copied, fill, openClub, press } from "./harness.mjs";

let server;
let keeper;
let ownLink;
let invitation;
const root = "/c/volnaya-rota";
const phone = (link) => server.visit(link, { locale: "ru", timezoneId: "Europe/Moscow" });
const sees = (page, text) => page.getByText(text).first().waitFor();

async function expectFits(page) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), page.url());
}

// A tap is a press on anything, a box to type in too. A list takes two, and pasting one more.
function countingTaps(page) {
  const hand = {
    taps: 0,
    async press(name) {
      hand.taps += 1;
      await press(page, name);
      await expectFits(page);
    },
    async type(name, value, taps = 1) {
      hand.taps += taps;
      await fill(page, { [name]: value });
    },
    async tap(locator) {
      hand.taps += 1;
      await locator.first().click();
    },
    copy(box) {
      hand.taps += 1;
      return copied(page, box);
    },
  };
  return hand;
}

async function newcomer(name) {
  const page = await phone();
  await page.goto(invitation);
  await fill(page, { name });
  await press(page, "Дальше");
  await expectFits(page);
  return page;
}

before(async () => (server = await openClub(["--lang", "ru", "--clubs", "FOLDER/clubs", "--founding", "open", "--demo"])));
after(() => server.close());

test("a keeper goes from the first page to a verified duel in at most 25 taps", async (context) => {
  keeper = await phone();
  const hand = countingTaps(keeper);
  await keeper.goto("/");
  await hand.press("Основать клуб");
  await hand.type("name", "Вольная рота");
  await hand.type("keeper", "Денис");
  await hand.type("forum", "phpbb", 2);
  await hand.press("Основать клуб");
  assert.equal(keeper.url(), `${server.origin}${root}/start`);
  await hand.press("Показать мою ссылку");
  ownLink = await hand.copy("copy-link");
  await hand.type("link", ownLink, 2);
  await hand.press("Ссылка сохранена");
  await hand.type("rules", "hussar-pistol");
  await hand.press("Дальше");
  invitation = await hand.copy("invitation-1");
  await hand.press("В клуб");

  const anna = await newcomer("Анна");
  await fill(anna, { "fighter.0.name": "Ржевский", "fighter.0.rank": "general", "fighter.0.commissioned": "апрель 2020" });
  await press(anna, "Отправить хранителю");
  const boris = await newcomer("Борис");
  await boris.getByText("Вставить анкету с форума").click();
  await fill(boris, { text: "[b]Имя:[/b] Азаров\n[b]Звание:[/b] корнет\nПроизводство в офицеры: март 2021\nКонь: гнедой" });
  await press(boris, "Заполнить форму");
  await sees(boris, "Конь");
  await press(boris, "Отправить хранителю");

  await sees(keeper, "Азаров");
  await hand.tap(keeper.getByText("Ржевский"));
  await hand.press("Одобрить");
  await hand.press("Одобрить");
  for (const player of [anna, boris]) await press(player, "В клуб");
  await press(anna, "Бросить вызов");
  await press(anna, "Отправить вызов");
  await boris.getByText("ваш ответ").click();
  await press(boris, "Принять");
  for (const player of [anna, boris]) {
    await player.goto(`${root}/fights/1`);
    await press(player, "Готово");
  }
  assert.ok((await copied(boris, "copy-protocol")).includes(`${server.origin}${root}/fights/1`));

  await hand.press("Бои");
  await hand.tap(keeper.locator("a.row"));
  await keeper.waitForURL(`**${root}/fights/1`);
  await hand.tap(keeper.getByRole("button", { name: "Проверить" }));
  await keeper.locator('#verify[data-verdict="passed"]').waitFor();
  const club = await (await fetch(`${server.origin}${root}/api/v1/club`)).json();
  assert.deepEqual([club.language, club.forum, club.time_zone, club.rules], ["ru", "phpbb", "Europe/Moscow", "hussar-pistol"]);
  assert.equal((await (await fetch(`${server.origin}${root}/api/v1/fights/1`)).json()).state, "over");
  context.diagnostic(`${hand.taps} taps`);
  assert.ok(hand.taps <= 25, `${hand.taps} taps`);
});

test("a sheet is sent back and corrected, and its player adds a second device", async () => {
  const vera = await newcomer("Вера");
  await fill(vera, { "fighter.0.name": "Азаров", "fighter.0.rank": "general", "fighter.0.commissioned": "2020-01" });
  await press(vera, "Отправить хранителю");
  await vera.locator('[name="fighter.0.name"][aria-invalid]').waitFor();
  await fill(vera, { "fighter.0.name": "Дурова" });
  await press(vera, "Отправить хранителю");
  await keeper.goto(`${root}/applications`);
  await keeper.locator("summary", { hasText: "Вернуть на доработку" }).click();
  await fill(keeper, { note: "Генералов <не> берём" });
  await press(keeper, "Вернуть на доработку");
  await sees(vera, "Генералов <не> берём");
  await press(vera, "Исправить");
  assert.equal(await vera.locator('[name="fighter.0.name"]').inputValue(), "Дурова");
  await fill(vera, { "fighter.0.rank": "cornet" });
  await press(vera, "Отправить хранителю");
  await keeper.reload();
  await press(keeper, "Одобрить");

  await press(vera, "Выйти");
  await press(vera, "Сохраните свою ссылку");
  await press(vera, "Показать мою ссылку");
  const laptop = await phone(await copied(vera, "copy-link"));
  await sees(laptop, "Дурова");
  await vera.goto(`${root}/`);
  await sees(vera, "Вы вошли: Вера");
  assert.equal(await vera.getByText("Сохраните свою ссылку").count(), 0);
  await keeper.goto(`${root}/keeper`);
  await keeper.locator(".change", { hasText: "возвращена игроку" }).getByText("Хранитель Денис").waitFor();
});

test("one browser is in two clubs, and no draft passes between them", async () => {
  await keeper.goto("/c/demo/enter");
  await press(keeper, "Хранитель");
  const nameInEditor = async (base) => {
    await keeper.goto(`${base}/editor`);
    return keeper.locator("[name=name]").inputValue();
  };
  const write = async (base, name) => {
    await nameInEditor(base);
    await fill(keeper, { name });
  };
  await write("/c/demo", "тайна");
  assert.notEqual(await nameInEditor(root), "тайна");
  assert.notEqual(await nameInEditor(""), "тайна");
  assert.equal(await nameInEditor("/c/demo"), "тайна");
  await keeper.goto("/builder");
  await fill(keeper, { "answers.title": "Начато у входа" });
  await keeper.goto(`${root}/builder`);
  await keeper.locator('[name="answers.title"][value="Начато у входа"]').waitFor();
  await sees(keeper, "Вы вошли: Хранитель Денис");
  await press(keeper, "Все клубы");
  assert.equal(await keeper.locator("#own-clubs a").count(), 2);
});

test("the club is restored, deleted, brought back, and carried to another server by its host's invitation", async (context) => {
  await keeper.goto(`${root}/backup`);
  const [download] = await Promise.all([keeper.waitForEvent("download"), keeper.getByRole("button", { name: "Скачать копию" }).click()]);
  const backup = `${server.folder}/Вольная рота (1).db`;
  await download.saveAs(backup);
  await keeper.reload();
  await keeper.getByText("Вернуть клуб из копии").click();
  await keeper.setInputFiles("[name=file]", backup);
  await keeper.getByLabel("Отменить всё").check();
  await press(keeper, "Восстановить");
  await sees(keeper, "Клуб восстановлен");
  await keeper.goto(`${root}/backup`);
  await keeper.locator("summary", { hasText: "Удалить клуб" }).click();
  await fill(keeper, { address: "Volnaya-rota" });
  await press(keeper, "Удалить клуб");
  assert.equal((await fetch(`${server.origin}${root}/fights/1`)).status, 403);
  await press(keeper, "Вернуть клуб");
  assert.equal((await fetch(`${server.origin}${root}/fights/1`)).status, 200);

  const other = await openClub(["--lang", "ru", "--clubs", "FOLDER/clubs"]);
  context.after(other.close);
  const host = await other.visit(other.keeperLink, { locale: "ru" });
  await host.goto("/invitations");
  await press(host, "Выдать приглашение");
  const mover = await other.visit(undefined, { locale: "ru" });
  await mover.goto(await copied(host, "invitation-1"));
  await Promise.all([mover.waitForEvent("load"), mover.getByText("Перенести клуб").click()]);
  await mover.setInputFiles("[name=file]", backup);
  await press(mover, "Перенести клуб");
  await sees(mover, "Сохраните свою ссылку");
  await mover.goto(`${root}/fights/1`);
  await mover.getByRole("button", { name: "Проверить" }).click();
  await mover.locator('#verify[data-verdict="passed"]').waitFor();
  await sees(await other.visit(ownLink.replace(server.origin, other.origin)), "Вы вошли: Хранитель Денис");

  await host.goto("/host");
  await expectFits(host);
  await Promise.all([host.waitForEvent("load"), host.getByText("Вольная рота").click()]);
  await host.locator("summary", { hasText: "Приостановить" }).click();
  await fill(host, { reason: "Спам" });
  await press(host, "Приостановить");
  await mover.reload();
  await sees(mover, "Спам");
  await press(mover, "Копия и переезд");
  await mover.getByRole("button", { name: "Скачать копию" }).waitFor();
});
