// Holds requests to the types that the services' popular clients publish, by compiling them as TypeScript.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const discordBodies = {
  gateway: "GatewaySendPayload",
  "PUT /applications/*/commands": "RESTPutAPIApplicationCommandsJSONBody",
  "POST /users/@me/channels": "RESTPostAPICurrentUserCreateDMChannelJSONBody",
  "POST /channels/*/messages": "RESTPostAPIChannelMessageJSONBody",
  "PATCH /channels/*/messages/*": "RESTPatchAPIChannelMessageJSONBody",
  "POST /interactions/*/*/callback": "RESTPostAPIInteractionCallbackJSONBody",
  "PATCH /webhooks/*/*/messages/@original": "RESTPatchAPIInteractionOriginalResponseJSONBody",
  "POST /webhooks/*/*": "RESTPostAPIInteractionFollowupJSONBody",
};
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

// `wrong` must not compile, which shows that the types were found and are strict.
const published = {
  telegram: {
    head: 'import type { Opts } from "@grammyjs/types";',
    typeOf: (method) => `Opts<{ name: string; content: string }>["${method}"]`,
    fromForm: ({ caption_entities: entities, ...rest }) => ({ ...rest, caption_entities: entities && JSON.parse(entities) }),
    wrong: { method: "sendMessage", parameters: { chat_id: 1, text: "", entity: [] } },
  },
  vk: {
    head: 'import type { Params } from "vk-io"; type Closed<T> = { [K in keyof T as string extends K ? never : K]: T[K] };',
    typeOf: (method) => `Closed<Params.${method.split(".").map(capitalised).join("")}Params>`,
    // VK's schema has member_ids, and these types are older.
    fromForm: (form) => ({ ...form, user_ids: form.user_ids?.split(","), member_ids: undefined }),
    wrong: { method: "messages.send", parameters: { peer: 1 } },
  },
  discord: {
    head: 'import type * as Api from "discord-api-types/v10";',
    typeOf: (method) => (method in discordBodies ? `Api.${discordBodies[method]}` : "Record<string, never>"),
    fromForm: (body) => body,
    wrong: { method: "POST /channels/*/messages", parameters: { components: [{ type: 1, components: [{ type: 2 }] }] } },
  },
};

export function expectPublishedTypes(service, requests) {
  const { head, typeOf, fromForm, wrong } = published[service];
  const statement = ({ method, parameters }) =>
    // An enum of flags takes two of them only as an expression.
    `(${JSON.stringify(fromForm(parameters)).replace('"flags":68', '"flags":64|4')}) satisfies ${typeOf(method)};`;
  // One of each shape is enough.
  const shapeOf = (request) => JSON.stringify(request, (key, value) => (["method", "type", "op"].includes(key) || typeof value === "object" ? value : typeof value));
  const distinct = [...new Map(requests.map((request) => [shapeOf(request), request])).values()];
  assert.ok(distinct.length > 10);
  const source = [head, ...distinct.map(statement), "// @ts-expect-error", statement(wrong)].join("\n");

  const path = fileURLToPath(new URL("requests.ts", import.meta.url));
  const options = { strict: true, noEmit: true, skipLibCheck: true, types: [], lib: ["lib.es2022.d.ts"], target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.Preserve };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === path ? source : readFile(name));
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([path], options, host));
  assert.deepEqual(faults.map((fault) => ts.flattenDiagnosticMessageText(fault.messageText, "\n")), []);
}
