// A TypeScript client that is generated from the description must compile, and must catch a wrong call.
import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";
import { serveClub } from "../support/server.mjs";

const bot = `
import createClient from "openapi-fetch";
import type { paths } from "./api";

const club = createClient<paths>({ baseUrl: "http://127.0.0.1" });

export async function play(): Promise<number | undefined> {
  const fighter = [{ name: "X", rank: "captain" }, { name: "Y", rank: "cornet" }];
  const odds = await club.POST("/api/v1/odds", { body: { rules: "hussar-pistol", settings: { distance: 10 }, fighter, fractions: true } });
  const chance: number | string | undefined = odds.data?.win["X"];
  const feed = await club.GET("/api/v1/feed", { params: { query: { after: 0 } } });
  const id = feed.data?.events.find((event) => event.kind === "your_move")?.fight;
  if (!id || !chance) return undefined;
  // @ts-expect-error A move is required.
  await club.POST("/api/v1/fights/{id}/moves", { params: { path: { id } }, body: { phrase: "p" } });
  const move = { actor: "X", action: "attack", target: "Y" };
  const moved = await club.POST("/api/v1/fights/{id}/moves", { params: { path: { id } }, body: { move, reply: "lean" } });
  return moved.data?.bbcode.length;
}
`;

test("a generated TypeScript client compiles", async (context) => {
  const { folder, origin, stop } = await serveClub();
  context.after(stop);
  const description = await (await fetch(`${origin}/api/v1/openapi.json`)).json();
  writeFileSync(join(folder, "api.ts"), astToString(await openapiTS(description)));
  writeFileSync(join(folder, "bot.ts"), bot);
  symlinkSync(fileURLToPath(new URL("../../node_modules", import.meta.url)), join(folder, "node_modules"));
  const options = { strict: true, noEmit: true, skipLibCheck: true, types: [], target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.Preserve };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([join(folder, "bot.ts")], options));
  assert.deepEqual(faults.map((fault) => ts.flattenDiagnosticMessageText(fault.messageText, "\n")), []);
});
