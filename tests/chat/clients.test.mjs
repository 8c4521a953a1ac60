// Proves the stand-ins: each service's popular client makes a round trip with a button, and is refused what the service refuses.
import assert from "node:assert/strict";
import { once } from "node:events";
import { Agent } from "node:http";
import { test } from "node:test";
import { Client, MessageFlags } from "discord.js";
import { Bot, InlineKeyboard } from "grammy";
import { Keyboard, VK } from "vk-io";
import { gather, services } from "./harness.mjs";

// Each answers /ping with a button, and a press with a word for the presser and an edit. It returns how to send a text, and how to stop.
const clients = {
  async telegram({ token, url }) {
    const bot = new Bot(token, { client: { apiRoot: url } });
    bot.command("ping", (context) => context.reply("pong", { reply_markup: new InlineKeyboard().text("Press", "data") }));
    bot.callbackQuery("data", async (context) => {
      await context.answerCallbackQuery("pressed");
      await context.editMessageText("edited");
    });
    const running = bot.start();
    return { send: (chat, text) => bot.api.sendMessage(chat.id, text), stop: () => bot.stop().then(() => running) };
  },

  async vk({ token, url }) {
    const vk = new VK({ token, apiBaseUrl: `${url}/method`, agent: new Agent(), apiMode: "parallel", apiRetryLimit: 0, pollingRetryLimit: 0 });
    const keyboard = Keyboard.builder().callbackButton({ label: "Press", payload: { data: 1 } }).inline();
    vk.updates.on("message_new", (context) => context.send("pong", { keyboard }));
    vk.updates.on("message_event", async (context) => {
      assert.deepEqual(context.eventPayload, { data: 1 });
      await context.answer({ type: "show_snackbar", text: "pressed" });
      await vk.api.messages.edit({ peer_id: context.peerId, cmid: context.conversationMessageId, message: "edited" });
    });
    await vk.updates.start();
    return { send: (chat, message) => vk.api.messages.send({ peer_id: chat.id, message, random_id: 0 }), stop: () => vk.updates.stop() };
  },

  async discord({ token, url }) {
    const client = new Client({ intents: [], rest: { api: `${url}/api` } });
    const components = [{ type: 1, components: [{ type: 2, style: 2, label: "Press", custom_id: "data" }] }];
    client.on("interactionCreate", async (interaction) => {
      if (interaction.isChatInputCommand()) return interaction.reply({ content: "pong", components });
      await interaction.update("edited");
      await interaction.followUp({ content: "pressed", flags: MessageFlags.Ephemeral });
    });
    await Promise.all([once(client, "clientReady"), client.login(token)]);
    await client.rest.put(`/applications/${client.application.id}/commands`, { body: [{ name: "ping", description: "Ping" }] });
    return { send: (chat, content) => client.rest.post(`/channels/${chat.id}/messages`, { body: { content } }), stop: () => client.destroy() };
  },
};
const refusals = { telegram: [400, 403], vk: [914, 901], discord: [50035, 50007] };

for (const [name, StandIn] of Object.entries(services)) {
  test(`${name}: its popular client works against the stand-in`, async (context) => {
    const service = await new StandIn({ pace: 1e6 }).start();
    service.patience = Infinity;
    const listening = once(service, "listening");
    const client = await clients[name](service);
    context.after(() => client.stop().then(() => service.stop()));
    await listening;
    const [olga] = gather(service);
    await olga.say("/ping").tap(/Press/);
    assert.equal((await olga.sees(/pressed/)).only, olga.user);
    assert.equal((await olga.sees(/edited/)).kind, "edit");
    assert.deepEqual(service.violations, []);

    const codeOf = (chat, text) => client.send(chat, text).then(() => "taken", (error) => error.error_code ?? error.code);
    assert.deepEqual([await codeOf(olga.group, "x".repeat(5000)), await codeOf(olga.private, "x")], refusals[name]);
    assert.equal(service.violations.length, 1);
    if (name === "vk") assert.ok(service.batches > 0);
  });
}
