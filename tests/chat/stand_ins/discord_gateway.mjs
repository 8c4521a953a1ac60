// Discord's gateway. An event reaches only a session that exists when it happens, at once or when that is resumed.
import { WebSocketServer } from "ws";

const privilegedIntents = (1 << 1) | (1 << 8) | (1 << 15);

export class Gateway {
  heartbeatInterval = 41_250;
  answersHeartbeats = true;
  heartbeats = 0;
  connections = 0;
  sessionsLeft = 1000;
  #session; // {id, intents, events, socket}. An event's sequence number is its place, from 1.

  constructor(service, identity) {
    this.service = service;
    this.identity = identity;
    new WebSocketServer({ server: service.server }).on("connection", (socket, request) => this.#greet(socket, request));
  }

  get url() {
    return this.service.url.replace("http", "ws");
  }

  dispatch(t, d, intent = 0) {
    const session = this.#session;
    if (!session || (session.intents & intent) !== intent) return;
    const copies = t.endsWith("_CREATE") && this.service.happens("repeated") ? 2 : 1;
    for (let copy = 0; copy < copies; ++copy) {
      session.events.push({ op: 0, t, d, s: session.events.length + 1 });
      session.socket?.send(JSON.stringify(session.events.at(-1)));
    }
    if (this.service.happens("lost")) session.socket?.terminate();
  }

  repeatAll() {
    for (const { t, d } of this.#session.events.filter((event) => event.t.endsWith("_CREATE"))) this.dispatch(t, d);
  }

  send(payload) {
    this.#session.socket.send(JSON.stringify(payload));
  }

  close(code) {
    this.#session.socket.close(code);
  }

  #greet(socket, request) {
    ++this.connections;
    socket.on("error", () => {});
    if (this.service.faults.down) return socket.terminate();
    const query = new URL(request.url, this.url).searchParams;
    if (query.get("v") !== "10" || query.get("encoding") !== "json") return socket.close(4012);
    socket.on("message", (text) => this.#take(socket, JSON.parse(text)));
    socket.on("close", (code) => {
      if (this.#session?.socket !== socket) return;
      this.#session.socket = undefined;
      if (code === 1000 || code === 1001) this.#session = undefined;
    });
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: this.heartbeatInterval }, s: null, t: null }));
  }

  #take(socket, { op, d }) {
    this.service.requests.push({ method: "gateway", parameters: { op, d } });
    if (op === 1) {
      ++this.heartbeats;
      return this.answersHeartbeats && socket.send(JSON.stringify({ op: 11 }));
    }
    if (op !== 2 && op !== 6) return socket.close(4001);
    if (d.token !== this.service.token) return socket.close(4004);
    if (op === 2) {
      if (d.intents & privilegedIntents) return socket.close(4014);
      --this.sessionsLeft;
      this.#session = { id: `s${this.service.nextId()}`, intents: d.intents, events: [], socket };
      this.dispatch("READY", { v: 10, ...this.identity, guilds: [], session_id: this.#session.id, resume_gateway_url: this.url });
    } else {
      if (this.#session?.id !== d.session_id) return socket.send(JSON.stringify({ op: 9, d: false }));
      if (!(d.seq <= this.#session.events.length)) return socket.close(4007);
      this.#session.socket = socket;
      for (const event of this.#session.events.slice(d.seq)) socket.send(JSON.stringify(event));
      this.dispatch("RESUMED", {});
    }
    this.service.emit("listening");
  }
}
