// The VK API and its Bots Long Poll, for a community that is an admin of its chats.
import { Refusal, StandIn } from "./service.mjs";

const group = { id: 55, name: "Sekundant", screen_name: "sekundant_bot" };
const failure = (code, message) => new Refusal(200, { error: { error_code: code, error_msg: message, request_params: [] } });
const numeric = ["peer_id", "random_id", "cmid", "user_id", "group_id", "disable_mentions", "dont_parse_links", "enabled", "message_new", "message_event"];
const languages = { ru: 0, uk: 1, en: 3 };

export class Vk extends StandIn {
  name = "vk";
  token = "vk1.a.secret-token_of_the_stand-in";
  batches = 0;
  #events = []; // An event's ts is its place here, from 1.
  #key = "key0";
  #presses = new Map();
  #files = new Map();

  privateId = (user) => user.id;
  groupId = (number) => 2_000_000_000 + number;
  tooFast = () => failure(6, "Too many requests per second");
  badRequest = (why) => failure(100, `One of the parameters specified was missing or invalid: ${why}`);

  #deliver(type, object) {
    this.#events.push({ group_id: group.id, type, event_id: `e${this.nextId()}`, v: "5.199", object });
    if (this.happens("repeated")) this.#events.push(...this.#events.slice(-2));
    this.emit("update");
  }

  say(user, chat, text, { replyTo, isEdit } = {}) {
    if (chat.isPrivate) chat.isOpen = true;
    const basics = { id: 0, date: 1, peer_id: chat.id, attachments: [], fwd_messages: [] };
    const message = {
      ...basics,
      out: 0,
      conversation_message_id: this.nextId(),
      from_id: user.id,
      text,
      reply_message: replyTo && { ...basics, conversation_message_id: replyTo.id, from_id: -group.id, text: replyTo.text, payload: replyTo.payload, update_time: replyTo.updated },
    };
    const client = { button_actions: ["text", "callback"], keyboard: true, inline_keyboard: true, lang_id: languages[user.language] };
    this.#deliver(isEdit ? "message_edit" : "message_new", isEdit ? message : { message, client_info: client });
  }

  press(user, message, button) {
    const id = `p${this.nextId()}`;
    this.#deliver("message_event", { user_id: user.id, peer_id: message.chat.id, event_id: id, payload: JSON.parse(button.data), conversation_message_id: message.id });
    return new Promise((resolve) => this.#presses.set(id, { user, chat: message.chat, resolve }));
  }

  repeatAll() {
    this.#events.push(...this.#events);
    this.emit("update");
  }

  #chat(id) {
    const chat = this.chats.get(String(id));
    this.demand(chat, "unknown peer");
    if (!chat.isOpen) throw chat.isPrivate ? failure(901, "Can't send messages for users without permission") : failure(917, "You don't have access to this chat");
    return chat;
  }

  #content({ message: text = "", keyboard, disable_mentions: isSilent, attachment }) {
    this.demand(text.trim() !== "" || attachment, "message is empty");
    this.demand(text.length <= 4096, "message is too long", failure(914, "Message is too long"));
    const { inline, buttons: rows } = keyboard ? JSON.parse(keyboard) : { inline: true, buttons: [] };
    const invalid = failure(911, "Keyboard format is invalid");
    this.demand(inline && rows.length <= 6 && rows.flat().length <= 10 && rows.every((row) => row.length <= 5), "too many buttons", invalid);
    for (const { action } of rows.flat())
      this.demand(action.type === "callback" && action.label && action.label.length <= 40 && Buffer.byteLength(action.payload) <= 255, "bad button", invalid);
    const decoded = text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code)).replaceAll("<br>", "\n");
    const link = /\[(?:id|club)(\d+)\|([^\]]*)\]/g;
    const called = [...[...decoded.matchAll(link)].map((found) => Number(found[1])), ...(decoded.match(/(?<![\p{L}\d])[@*][a-z]\w+/gu) ?? [])];
    return {
      text: decoded.replace(link, "$2"),
      mentions: isSilent ? [] : called,
      buttons: rows.flat().map(({ action }) => ({ label: action.label, data: action.payload })),
      file: this.#files.get(attachment),
    };
  }

  #methods = {
    "groups.getById": [[], [], () => ({ groups: [group], profiles: [] })],
    "groups.setLongPollSettings": [["group_id"], ["enabled", "api_version", "message_new", "message_event"], () => 1],
    "groups.getLongPollServer": [["group_id"], [], () => ({ server: `${this.url}/poll`, key: this.#key, ts: String(this.#events.length + 1) })],
    "users.get": [["user_ids"], [], ({ user_ids: ids }) => ids.split(",").map((id) => ({ id: Number(id), first_name: this.users.get(id).name, last_name: "" }))],
    "messages.send": [["random_id"], ["peer_id", "peer_ids", "message", "keyboard", "attachment", "payload", "disable_mentions", "dont_parse_links"], (asked) => {
      const chat = this.#chat(asked.peer_id ?? asked.peer_ids);
      const earlier = asked.random_id !== 0 && chat.messages.slice(-100).find(({ nonce }) => nonce === asked.random_id);
      const { id } = earlier || this.show("message", chat, { ...this.#content(asked), nonce: asked.random_id, payload: asked.payload });
      return asked.peer_ids ? [{ peer_id: chat.id, message_id: 0, conversation_message_id: id }] : 0;
    }],
    "messages.edit": [["peer_id", "cmid"], ["message", "keyboard", "disable_mentions", "dont_parse_links"], (asked) => {
      const chat = this.#chat(asked.peer_id);
      const message = chat.messages.find(({ id }) => id === asked.cmid);
      if (!message) throw failure(909, "Can't edit this message, because it's too old");
      this.show("edit", chat, { ...this.#content(asked), updated: 1 }, message);
      return 1;
    }],
    "messages.sendMessageEventAnswer": [["event_id", "user_id", "peer_id"], ["event_data"], (asked) => {
      const press = this.#presses.get(asked.event_id);
      if (!press || press.isAnswered) throw this.badRequest("invalid event_id");
      this.demand(press.user.id === asked.user_id && press.chat.id === asked.peer_id, "another user's event");
      const { type = "show_snackbar", text = "" } = JSON.parse(asked.event_data ?? "{}");
      this.demand(type === "show_snackbar" && text.length <= 90, "bad snackbar");
      this.acknowledge(press, text);
      return 1;
    }],
    "messages.getConversationMembers": [["peer_id"], ["member_ids"], (asked) => {
      const items = asked.member_ids.split(",").map((id) => ({ member_id: Number(id), is_admin: this.#chat(asked.peer_id).admins.includes(this.users.get(id)) }));
      return { count: items.length, items };
    }],
    "docs.getMessagesUploadServer": [["type", "peer_id"], [], () => ({ upload_url: `${this.url}/upload` })],
    "docs.save": [["file"], ["title"], ({ file }) => ({ type: "doc", doc: { id: Number(file), owner_id: -group.id } })],
  };

  async #poll(request, { act, key, ts, wait }) {
    this.demand(act === "a_check" && wait <= 90, "bad long poll");
    if (this.happens("limited")) this.#key = `key${this.nextId()}`;
    if (key !== this.#key) return { failed: 2 };
    if (!(ts >= 1 && ts <= this.#events.length + 1)) return { failed: 1, ts: String(this.#events.length + 1) };
    this.emit("listening");
    if (ts > this.#events.length) await this.nextUpdate(wait, request);
    return { ts: String(this.#events.length + 1), updates: this.#events.slice(ts - 1) };
  }

  async answer(request, path, given) {
    if (path === "/poll") return { body: await this.#poll(request, given) };
    if (path === "/upload") {
      const id = this.nextId();
      this.#files.set(`doc-${group.id}_${id}`, given.file);
      return { body: { file: String(id) } };
    }
    const { access_token: token = request.headers.authorization?.slice("Bearer ".length), v: version, ...parameters } = given;
    if (token !== this.token) throw failure(5, `User authorization failed: invalid access_token (${token}).`);
    this.demand(version === "5.199" && !request.url.includes(token), "no version, or a token in the address");
    const method = path.slice("/method/".length);
    this.limit("all", 20, 1);
    return { body: method === "execute" ? this.#execute(parameters.code) : { response: this.#call(method, parameters) } };
  }

  // Of VKScript it knows only a list of calls.
  #execute(code) {
    const call = /API\.([\w.]+)\((\{(?:[^"{}]|"(?:[^"\\]|\\.)*")*\})\)/g;
    const calls = [...code.matchAll(call)];
    this.demand(/^return \[,*\];$/.test(code.replace(call, "")) && calls.length <= 25, "unable to compile code", failure(12, "Unable to compile code"));
    ++this.batches;
    const errors = [];
    const response = calls.map(([, method, json]) => {
      try {
        return this.#call(method, JSON.parse(json));
      } catch (refusal) {
        errors.push({ method, ...refusal.body.error });
        return false;
      }
    });
    return { response, execute_errors: errors.length > 0 ? errors : undefined };
  }

  #call(method, parameters) {
    this.demand(this.#methods[method], `unknown method ${method}`, failure(3, "Unknown method passed"));
    const [required, optional, run] = this.#methods[method];
    this.demandKeys(parameters, required, optional, method);
    for (const key of numeric.filter((one) => one in parameters)) {
      this.demand(/^-?\d+$/.test(parameters[key]), `${key} not integer`);
      parameters[key] = Number(parameters[key]);
    }
    const response = run(parameters);
    this.requests.push({ method, parameters });
    return response;
  }
}
