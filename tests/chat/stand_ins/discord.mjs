// Discord's HTTP API, for a bot without the Message Content intent. A group is a server with one channel.
import { Gateway } from "./discord_gateway.mjs";
import { Refusal, StandIn } from "./service.mjs";

const bot = { id: "900", username: "Sekundant", discriminator: "0", bot: true };
const application = { id: "901", flags: 0 };
const ephemeral = 64;
const failure = (status, code, message) => new Refusal(status, { code, message });

// The text as a client shows it, and whom it would call.
function rendered(content) {
  const mentions = [];
  const markup = /\\([^\p{L}\d\s])|<@!?(\d+)>|(@everyone|@here)|\[((?:\\.|[^\]\\])*)\]\(<?https?:[^)]*\)|<(https?:[^>]*)>|`([^`]+)`|^(?:-# |#{1,3} |> )|\*+|__|~~|\|\|/gmu;
  const text = content.replace(markup, (_, escaped, user, everyone, label, address, code) => {
    if (user || everyone) mentions.push(everyone ?? Number(user));
    return escaped ?? everyone ?? address ?? code ?? (label ? rendered(label).text : user ? `@${user}` : "");
  });
  return { text, mentions };
}

export class Discord extends StandIn {
  name = "discord";
  token = "OTAw.secret.token-of-the_stand-in";
  commands = [];
  gateway = new Gateway(this, { user: bot, application });
  #interactions = new Map();

  privateId = (user) => 500_000 + user.id;
  groupId = (number) => number;
  tooFast = () => new Refusal(429, { message: "You are being rate limited.", retry_after: 1 / this.pace, global: false }, { "retry-after": "1" });
  badRequest = (why) => failure(400, 50035, `Invalid Form Body: ${why}`);

  #user = (user) => ({ id: String(user.id), username: `user${user.id}`, global_name: user.name, discriminator: "0" });
  #place = (chat) => ({ channel_id: String(chat.id), guild_id: chat.isPrivate ? undefined : `7${chat.id}` });
  #own = (message) => ({
    ...this.#place(message.chat),
    id: String(message.id),
    type: 0,
    author: bot,
    content: message.content,
    components: message.components,
    flags: message.only ? ephemeral : 0,
  });

  #interact(user, chat, type, data, message) {
    const id = String(this.nextId());
    const interaction = { user, chat, type, message, token: `interaction-token-${id}`, time: Date.now() };
    this.#interactions.set(id, interaction);
    const who = chat.isPrivate ? { user: this.#user(user) } : { member: { user: this.#user(user), roles: [], permissions: chat.admins.includes(user) ? "32" : "0" } };
    this.gateway.dispatch("INTERACTION_CREATE", {
      ...this.#place(chat),
      ...who,
      id,
      type,
      data,
      token: interaction.token,
      application_id: application.id,
      app_permissions: chat.isOpen ? "3072" : "1024",
      channel: { id: String(chat.id), type: chat.isPrivate ? 1 : 0 },
      locale: user.language,
      message: message && this.#own(message),
      entitlements: [],
      authorizing_integration_owners: {},
      version: 1,
    });
    return new Promise((resolve) => (interaction.resolve = resolve));
  }

  // A command that the client knows goes as an interaction. An answer to a message that cannot be replied to goes by its form.
  async say(user, chat, text, { replyTo, isEdit } = {}) {
    if (chat.isPrivate) chat.isOpen = true;
    const [, word, rest] = text.match(/^\/(\S+)\s*([^]*)$/) ?? [];
    const command = this.commands.find(({ name, name_localizations: local = {} }) => name === word || Object.values(local).includes(word));
    if (command && !isEdit) {
      const options = rest ? [{ type: 3, name: command.options[0].name, value: rest }] : undefined;
      return this.#interact(user, chat, 2, { id: "1", type: 1, name: command.name, options });
    }
    if (replyTo?.only) {
      const form = await this.press(user, replyTo, replyTo.buttons.find(({ label }) => label.startsWith("✍")));
      const filled = form.components.map(({ component }) => ({ type: 18, id: 1, component: { type: 4, id: 2, custom_id: component.custom_id, value: text } }));
      return this.#interact(user, chat, 5, { custom_id: form.custom_id, components: filled }, replyTo);
    }
    const message = { ...this.#place(chat), id: String(this.nextId()), type: replyTo ? 19 : 0, author: this.#user(user), content: chat.isPrivate || replyTo ? text : "" };
    this.gateway.dispatch(isEdit ? "MESSAGE_UPDATE" : "MESSAGE_CREATE", { ...message, referenced_message: replyTo && this.#own(replyTo) }, chat.isPrivate ? 1 << 12 : 1 << 9);
  }

  press(user, message, button) {
    return this.#interact(user, message.chat, 3, { component_type: 2, custom_id: button.data }, message);
  }

  repeatAll() {
    this.gateway.repeatAll();
  }

  #content(body, optional, file) {
    this.demandKeys(body, [], ["content", "components", "allowed_mentions", "flags", "tts", "enforce_nonce", ...optional], "a message");
    const { content = "", components = [], allowed_mentions: allowed } = body;
    this.demand((content.trim() !== "" || file) && [...content].length <= 2000, "content is empty or too long");
    this.demand(components.length <= 5 && components.every((row) => row.type === 1 && row.components.length >= 1 && row.components.length <= 5), "too many components");
    const buttons = components.flatMap((row) => row.components).map((button) => ({ label: button.label, data: button.custom_id }));
    for (const { label, data } of buttons) this.demand(label && label.length <= 80 && data && data.length <= 100, "bad button");
    this.demand(new Set(buttons.map(({ data }) => data)).size === buttons.length, "custom_id is repeated");
    const { text, mentions } = rendered(content);
    const isAllowed = (called) => !allowed || allowed.parse?.includes(typeof called === "number" ? "users" : "everyone") || allowed.users?.includes(String(called));
    return { text, content, components, buttons, file, mentions: mentions.filter(isAllowed) };
  }

  #channel(id) {
    const chat = this.chats.get(id);
    this.demand(chat, "unknown channel", failure(404, 10003, "Unknown Channel"));
    if (!chat.isOpen) throw chat.isPrivate ? failure(403, 50007, "Cannot send messages to this user") : failure(403, 50001, "Missing Access");
    const left = this.limit(`channel ${id}`, 5, 5);
    return { chat, headers: { "x-ratelimit-limit": "5", "x-ratelimit-remaining": String(left), "x-ratelimit-reset-after": (5 / this.pace).toFixed(3) } };
  }

  #respond(id, token, { type, data }) {
    const interaction = this.#interactions.get(id);
    if (interaction?.token !== token || Date.now() - interaction.time > (this.patience ?? 3000)) throw failure(404, 10062, "Unknown interaction");
    if (interaction.isAnswered) throw failure(400, 40060, "Interaction has already been acknowledged.");
    const { user, chat, message } = interaction;
    this.demand([4, 5].includes(type) || ([6, 7].includes(type) && message) || (type === 9 && interaction.type !== 5), `response type ${type}`);
    if (type === 4) this.show("message", chat, { ...this.#content(data, []), only: data.flags & ephemeral ? user : undefined });
    if (type === 5 && data?.flags & ephemeral) interaction.only = user;
    if (type === 7) this.show("edit", chat, this.#content(data, []), message);
    if (type === 9) {
      this.demand(data.title.length <= 45 && data.custom_id.length <= 100, "bad modal");
      for (const { type: kind, label, description = "" } of data.components) this.demand(kind === 18 && label.length <= 45 && description.length <= 100, "bad label");
    }
    interaction.isAnswered = true;
    interaction.resolve(data);
    return {};
  }

  #answered(token) {
    const interaction = this.#interactions.get(token.split("-").at(-1));
    this.demand(interaction?.isAnswered, "unknown webhook", failure(404, 10015, "Unknown Webhook"));
    return interaction;
  }

  #setCommands(commands) {
    const isName = (name) => /^[-_\p{Ll}\p{N}]{1,32}$/u.test(name);
    for (const one of commands.flatMap((command) => [command, ...(command.options ?? [])])) {
      this.demand([one.name, ...Object.values(one.name_localizations ?? {})].every(isName), `bad name ${one.name}`);
      this.demand([one.description, ...Object.values(one.description_localizations ?? {})].every((text) => text && text.length <= 100), `bad description of ${one.name}`);
    }
    return { body: (this.commands = commands) };
  }

  // In a name, * stands for an id.
  #routes = {
    "GET /gateway/bot": () => ({ body: { url: this.gateway.url, shards: 1, session_start_limit: { total: 1000, remaining: this.gateway.sessionsLeft, reset_after: 60_000, max_concurrency: 1 } } }),
    "GET /users/@me": () => ({ body: bot }),
    "GET /applications/@me": () => ({ body: application }),
    "PUT /applications/*/commands": (body) => this.#setCommands(body),
    "POST /users/@me/channels": ({ recipient_id: id }) => ({ body: { id: String(this.users.get(id).chat.id), type: 1 } }),
    "POST /channels/*/messages": (given, id) => {
      const body = given.payload_json ? JSON.parse(given.payload_json) : given;
      const { chat, headers } = this.#channel(id);
      this.demand(String(body.nonce ?? "").length <= 25 && !(body.flags & ephemeral), "bad nonce or flags");
      const earlier = body.enforce_nonce && chat.messages.find(({ nonce }) => nonce === body.nonce);
      return { headers, body: this.#own(earlier || this.show("message", chat, { ...this.#content(body, ["nonce"], given["files[0]"]), nonce: body.nonce })) };
    },
    "PATCH /channels/*/messages/*": (body, id, messageId) => {
      const { chat, headers } = this.#channel(id);
      const message = chat.messages.find((one) => String(one.id) === messageId && !one.only);
      if (!message) throw failure(404, 10008, "Unknown Message");
      return { headers, body: this.#own(this.show("edit", chat, this.#content(body, []), message)) };
    },
    "POST /interactions/*/*/callback": (body, id, token) => this.#respond(id, token, body),
    "POST /webhooks/*/*": (body, _, token) => {
      const { chat, user } = this.#answered(token);
      return { body: this.#own(this.show("message", chat, { ...this.#content(body, []), only: body.flags & ephemeral ? user : undefined })) };
    },
    "PATCH /webhooks/*/*/messages/@original": (body, _, token) => {
      const { chat, message, only } = this.#answered(token);
      return { body: this.#own(message ? this.show("edit", chat, this.#content(body, []), message) : this.show("message", chat, { ...this.#content(body, []), only })) };
    },
    "DELETE /webhooks/*/*/messages/@original": (_, __, token) => this.#answered(token) && {},
  };

  answer(request, path, parameters) {
    this.demand(request.headers["user-agent"]?.startsWith("DiscordBot ("), "no DiscordBot user agent");
    if (!/^\/api\/v10\/(interactions|webhooks)\//.test(path)) {
      if (request.headers.authorization !== `Bot ${this.token}`) throw failure(401, 0, "401: Unauthorized");
      this.limit("all", 50, 1);
    }
    for (const [method, run] of Object.entries(this.#routes)) {
      const found = `${request.method} ${decodeURIComponent(path)}`.match(`^${method.replace(" ", " /api/v10").replaceAll("*", "([^/]+)")}$`);
      if (!found) continue;
      const reply = run(parameters, ...found.slice(1));
      this.requests.push({ method, parameters: parameters.payload_json ? JSON.parse(parameters.payload_json) : parameters });
      return reply;
    }
    return this.demand(false, `unknown route ${request.method} ${path}`, failure(404, 0, "404: Not Found"));
  }
}
