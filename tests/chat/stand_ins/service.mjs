// What the three stand-ins share: chats and their messages, rate limits, and faults to order.
//
// A stand-in refuses what its service is documented to refuse, and notes each such request in `violations`.
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";

// The same faults in every run, as far as timing allows.
export function seededRandom(seed) {
  return () => (seed = (seed * 1103515245 + 12345) % 2 ** 31) / 2 ** 31;
}

export class Refusal {
  constructor(status, body, headers = {}) {
    Object.assign(this, { status, body, headers });
  }
}

export class StandIn extends EventEmitter {
  // Everything that a user could see happen, in order: {kind, chat, only, text, …}. A kind is "message", "edit" or "toast".
  shown = [];
  violations = [];
  overruns = []; // Calls that were past a rate.
  requests = []; // {method, parameters} of each call that was taken.
  calls = 0;
  faults = {}; // The chance of each: limited, lost, unanswered, broken, repeated. And `down`, which drops every call.
  faultsMade = {};
  chats = new Map();
  users = new Map();
  #windows = new Map();
  #random = seededRandom(1);
  #sockets = new Set();
  #lastId = 1000;

  // Its rates are `pace` times the published ones.
  constructor({ pace = 1, tls } = {}) {
    super();
    this.setMaxListeners(0);
    this.pace = pace;
    const serve = (request, response) => this.#serve(request, response);
    this.server = tls ? createSecureServer(tls, serve) : createServer(serve);
    this.server.keepAliveTimeout = 120_000;
    this.server.on("connection", (socket) => {
      this.#sockets.add(socket.on("close", () => this.#sockets.delete(socket)));
    });
    this.isSecure = Boolean(tls);
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `${this.isSecure ? "https://localhost" : "http://127.0.0.1"}:${this.server.address().port}`;
    return this;
  }

  async stop() {
    this.dropConnections();
    this.server.close(); // Node.js 18 returns nothing here.
    await once(this.server, "close");
  }

  dropConnections() {
    for (const socket of this.#sockets) socket.destroy();
  }

  get environment() {
    const prefix = `SEKUNDANT_${this.name.toUpperCase()}_`;
    return { [`${prefix}TOKEN`]: this.token, [`${prefix}URL`]: this.url, [`${prefix}PACE`]: String(this.pace) };
  }

  nextId() {
    return ++this.#lastId;
  }

  addUser(name, language = "ru") {
    const user = { id: this.nextId(), name, language };
    user.chat = { id: this.privateId(user), isPrivate: true, user, admins: [], messages: [], isOpen: false };
    this.users.set(String(user.id), user);
    this.chats.set(String(user.chat.id), user.chat);
    return user;
  }

  addGroup(...admins) {
    const chat = { id: this.groupId(this.nextId()), admins, messages: [], isOpen: true };
    this.chats.set(String(chat.id), chat);
    return chat;
  }

  // A message has `text` as it is shown, `mentions` and `commands` as the service finds them, and `buttons`.
  show(kind, chat, content, message = { id: this.nextId(), chat }) {
    if (kind === "message") chat.messages.push(message);
    Object.assign(message, { mentions: [], commands: [], buttons: [], folded: "" }, content);
    message.text = message.text.replaceAll("\u200B", "");
    this.shown.push({ ...message, kind, message });
    this.emit("shown", this.shown.at(-1));
    return message;
  }

  acknowledge(press, toast) {
    press.isAnswered = true;
    if (toast) this.show("toast", press.chat, { text: toast, only: press.user });
    press.resolve?.();
  }

  happens(fault) {
    const does = this.#random() < (this.faults[fault] ?? 0);
    if (does) this.faultsMade[fault] = (this.faultsMade[fault] ?? 0) + 1;
    return does;
  }

  // Counts a call, and refuses it if there were `most` in that many seconds.
  limit(key, most, seconds) {
    const now = performance.now();
    const times = (this.#windows.get(key) ?? []).filter((time) => time > now - (1000 * seconds) / this.pace);
    this.#windows.set(key, times);
    if (times.length < most) return most - times.push(now);
    this.overruns.push(key);
    throw this.tooFast();
  }

  demand(holds, what, refusal) {
    if (holds) return;
    this.violations.push(what);
    throw refusal ?? this.badRequest(what);
  }

  demandKeys(parameters, required, optional, where) {
    for (const key of required) this.demand(parameters[key] !== undefined, `${where} lacks ${key}`);
    for (const key of Object.keys(parameters)) this.demand(required.includes(key) || optional.includes(key), `${where} has no ${key}`);
  }

  // For a long poll.
  async nextUpdate(seconds, request) {
    await new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        this.off("update", end);
        request.socket.off("close", end);
        resolve();
      };
      const timer = setTimeout(end, 1000 * seconds);
      this.on("update", end);
      request.socket.on("close", end);
    });
  }

  async #parametersOf(request, url) {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const body = Buffer.concat(chunks);
    const type = request.headers["content-type"] ?? "";
    if (type.startsWith("application/json")) return JSON.parse(body.toString() || "{}");
    const parameters = Object.fromEntries(url.searchParams);
    if (body.length === 0) return parameters;
    for (const [key, value] of await new Response(body, { headers: { "content-type": type } }).formData())
      parameters[key] = typeof value === "string" ? value : { name: value.name, content: await value.text() };
    return parameters;
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.url);
    let reply;
    try {
      const parameters = await this.#parametersOf(request, url);
      ++this.calls;
      if (this.faults.down || this.happens("lost")) return request.socket.destroy();
      if (this.happens("broken")) return response.writeHead(502).end("<h1>Bad Gateway</h1>");
      if (this.happens("limited") && !["/poll", "/upload"].includes(url.pathname)) throw this.tooFast();
      reply = await this.answer(request, url.pathname, parameters);
      if (this.happens("unanswered")) return request.socket.destroy();
    } catch (error) {
      if (!(error instanceof Refusal)) {
        if (error.code !== "ECONNRESET") this.violations.push(error.stack);
        return request.socket.destroy();
      }
      reply = error;
    }
    if (reply.body === undefined) return response.writeHead(204).end();
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers }).end(JSON.stringify(reply.body));
  }
}
