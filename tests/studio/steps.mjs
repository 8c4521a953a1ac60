// What a user does with his own rules and files.
import { readFileSync } from "node:fs";
import { choose, go, press } from "./harness.mjs";

export const rulesCalled = (title, hit = 12) => `язык: русский
правила "${title}"

анкета:
    сила: целое 1..5 = 3

в начале у каждого:
    здоровье = 6

выбывает, если здоровье <= 0

ход удар(цель: враг):
    если к20 + боец.сила >= ${hit}:
        цель.здоровье -= к6
`;
export const heading = (page) => page.locator("h1").first().textContent();

export async function openFile(page, path, name, bytes) {
  await go(page, path);
  await page.getByText("Открыть файл", { exact: true }).click();
  await choose(page, name, bytes);
  await press(page, "Открыть");
}

export async function keepRules(page, title, hit) {
  await openFile(page, "/rules", "драка (1).rules.txt", rulesCalled(title, hit));
  await press(page, "Записать в мои правила");
}

export async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Сохранить в файл" }).click()]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}
