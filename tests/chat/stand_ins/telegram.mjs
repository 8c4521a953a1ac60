// The Telegram Bot API, for a bot in privacy mode.
import { Refusal, StandIn } from "./service.mjs";

const bot = { id: 77, is_bot: true, first_name: "Sekundant", username: "sekundant_bot" };
const entityTypes = ["bold", "italic", "code", "strikethrough", "text_link", "text_mention", "blockquote", "expandable_blockquote"];
const failure = (code, description, parameters) => new Refusal(code, { ok: false, error_code: code, description, parameters });

export class Telegram extends StandIn {
  name = "telegram";
  token = "77:AAE-secret_token-of-the-stand-in";
  #waiting = [];
  #sent = [];
  #presses = new Map();
  #poller = 0;

  privateId = (user) => user.id;
  groupId = (number) => -number;
  tooFast = () => failure(429, "Too Many Requests: retry after 1", { retry_after: 1 });
  badRequest = (why) => failure(400, `Bad Request: ${why}`);

  #user = (user) => ({ id: user.id, is_bot: false, first_name: user.name, language_code: user.language });
  #message = (chat, id, from) => ({ message_id: id, date: 1, chat: { id: chat.id, type: chat.isPrivate ? "private" : "supergroup" }, from });
  #own = (message) => ({ ...this.#message(message.chat, message.id, bot), text: message.text, reply_markup: message.markup });

  #deliver(content) {
    this.#waiting.push({ update_id: this.nextId(), ...content });
    this.#sent.push(this.#waiting.at(-1));
    this.emit("update");
  }

  // `more` goes into the message as it is.
  say(user, chat, text, { replyTo, isEdit, more } = {}) {
    if (chat.isPrivate) chat.isOpen = true;
    const command = text.match(/^\/\w+(@\w+)?/)?.[0];
    if (!chat.isPrivate && !text.startsWith("/") && !replyTo) return;
    const message = {
      ...this.#message(chat, this.nextId(), this.#user(user)),
      text,
      entities: command && [{ type: "bot_command", offset: 0, length: command.length }],
      reply_to_message: replyTo && this.#own(replyTo),
      ...more,
    };
    this.#deliver({ [isEdit ? "edited_message" : "message"]: message });
  }

  // Resolves when it is acknowledged.
  press(user, message, button) {
    const id = String(this.nextId());
    this.#deliver({ callback_query: { id, from: this.#user(user), message: this.#own(message), chat_instance: "1", data: button.data } });
    return new Promise((resolve) => this.#presses.set(id, { user, chat: message.chat, resolve }));
  }

  // A group becomes a supergroup.
  renumber(chat) {
    const renumbered = -1_000_000_000_000 + chat.id;
    this.#deliver({ message: { ...this.#message(chat, this.nextId(), this.#user(chat.admins[0])), migrate_to_chat_id: renumbered } });
    this.chats.set(String((chat.id = renumbered)), chat);
  }

  repeatAll() {
    this.again = [...this.#sent];
    this.emit("update");
  }

  #chat(id) {
    const chat = this.chats.get(String(id));
    this.demand(chat, "chat not found");
    if (String(chat.id) !== String(id)) throw failure(400, "Bad Request: group chat was upgraded to a supergroup chat", { migrate_to_chat_id: chat.id });
    if (!chat.isOpen) throw failure(403, "Forbidden: bot can't initiate conversation with a user");
    return chat;
  }

  #content(chat, text, entities = [], markup, longest = 4096) {
    this.demand(typeof text === "string" && text.trim() !== "" && [...text].length <= longest, "message text is empty or too long");
    this.demand(entities.length <= 100, "too many entities");
    const isWhole = (at) => !/[\uDC00-\uDFFF]/.test(text[at] ?? "");
    for (const { type, offset, length } of entities)
      this.demand(entityTypes.includes(type) && length > 0 && offset + length <= text.length && isWhole(offset) && isWhole(offset + length), `bad entity ${type}`);
    const rows = markup?.inline_keyboard ?? [];
    this.demand(rows.flat().length <= 100 && rows.every((row) => row.length <= 8), "reply markup is too long");
    for (const { text: label, callback_data: data } of rows.flat())
      this.demand(label && data && Buffer.byteLength(data) <= 64, "BUTTON_DATA_INVALID");

    this.limit("all", 30, 1);
    this.limit(`chat ${chat.id}`, 1, 1);
    if (!chat.isPrivate) this.limit(`group ${chat.id}`, 20, 60);
    const of = (type) => entities.filter((entity) => entity.type === type);
    return {
      text,
      markup: markup?.inline_keyboard && markup,
      buttons: rows.flat().map((button) => ({ label: button.text, data: button.callback_data })),
      mentions: [...of("text_mention").map(({ user }) => user.id), ...(text.match(/(?<![\p{L}\d_])@\w{2,}/gu) ?? [])],
      commands: text.match(/(?<![\p{L}\d_/<>])\/\w+/gu) ?? [],
      folded: of("expandable_blockquote").map(({ offset, length }) => text.substr(offset, length)).join("\n"),
    };
  }

  #methods = {
    getMe: [[], [], () => bot],
    deleteWebhook: [[], ["drop_pending_updates"], () => true],
    setMyCommands: [["commands"], ["language_code"], ({ commands }) => {
      for (const { command, description } of commands)
        this.demand(/^[a-z\d_]{1,32}$/.test(command) && description.length > 0 && description.length <= 256, "BOT_COMMAND_INVALID");
      return true;
    }],
    getUpdates: [[], ["offset", "limit", "timeout", "allowed_updates"], async ({ offset = 0, timeout = 0 }, request) => {
      const poller = ++this.#poller;
      this.emit("update");
      this.#waiting = this.#waiting.filter((update) => update.update_id >= offset);
      this.emit("listening");
      if (this.#waiting.length === 0 && !this.again?.length) await this.nextUpdate(Math.min(timeout, 50), request);
      if (poller !== this.#poller) throw failure(409, "Conflict: terminated by other getUpdates request");
      if (this.again?.length) return this.again.splice(0, 100);
      const repeated = this.happens("repeated") ? this.#sent.filter((old) => old.update_id < this.#waiting[0]?.update_id).slice(-2) : [];
      return [...repeated, ...this.#waiting].slice(0, 100);
    }],
    sendMessage: [["chat_id", "text"], ["message_thread_id", "entities", "link_preview_options", "reply_markup"], (asked) => {
      const chat = this.#chat(asked.chat_id);
      const content = this.#content(chat, asked.text, asked.entities, asked.reply_markup);
      return this.#own(this.show("message", chat, { ...content, thread: asked.message_thread_id }));
    }],
    sendDocument: [["chat_id", "document"], ["message_thread_id", "caption", "caption_entities"], (asked) => {
      const chat = this.#chat(asked.chat_id);
      const content = this.#content(chat, asked.caption, JSON.parse(asked.caption_entities ?? "[]"), undefined, 1024);
      return this.#own(this.show("message", chat, { ...content, file: asked.document }));
    }],
    editMessageText: [["chat_id", "message_id", "text"], ["entities", "link_preview_options", "reply_markup"], (asked) => {
      const chat = this.#chat(asked.chat_id);
      const message = chat.messages.find(({ id }) => id === asked.message_id);
      if (!message) throw this.badRequest("message to edit not found");
      this.demand(!asked.reply_markup || asked.reply_markup.inline_keyboard, "inline keyboard expected");
      const content = this.#content(chat, asked.text, asked.entities, asked.reply_markup);
      if (asked.text === message.text && JSON.stringify(content.markup) === JSON.stringify(message.markup)) throw this.badRequest("message is not modified");
      return this.#own(this.show("edit", chat, content, message));
    }],
    answerCallbackQuery: [["callback_query_id"], ["text", "show_alert"], ({ callback_query_id: id, text = "" }) => {
      const press = this.#presses.get(id);
      if (!press || press.isAnswered) throw this.badRequest("query is too old and response timeout expired or query ID is invalid");
      this.demand([...text].length <= 200, "MESSAGE_TOO_LONG");
      this.acknowledge(press, text);
      return true;
    }],
    getChatAdministrators: [["chat_id"], [], ({ chat_id: id }) => this.#chat(id).admins.map((user) => ({ status: "administrator", user: this.#user(user) }))],
  };

  async answer(request, path, parameters) {
    const [, token, method] = path.match(/^\/bot([^/]*)\/(\w+)$/) ?? [];
    if (token !== this.token) throw failure(401, "Unauthorized");
    this.demand(this.#methods[method], `unknown method ${method}`, failure(404, "Not Found"));
    const [required, optional, run] = this.#methods[method];
    this.demandKeys(parameters, required, optional, method);
    const result = await run(parameters, request);
    this.requests.push({ method, parameters });
    return { body: { ok: true, result } };
  }
}
