#include "front/messengers/discord_gateway.h"

#include <random>

#include "base/document/parse.h"

namespace sekundant::messengers {
namespace {

enum GatewayOpcode : std::uint8_t {
  event = 0,
  heartbeat = 1,
  identify = 2,
  resume = 6,
  reconnect = 7,
  invalid_session = 9,
  hello = 10,
  heartbeat_ack = 11,
};

// GUILD_MESSAGES and DIRECT_MESSAGES. Neither is privileged, so Discord shows the text of a server's message
// only if it mentions the bot, as a reply does.
constexpr int intents = 1 << 9 | 1 << 12;

Failure failure_at_close(int code, GatewaySession& session) {
  const std::string why = "the gateway closed with code " + std::to_string(code);
  if (code == 4004 || (code >= 4010 && code <= 4014)) return {Failure::Kind::bad_token, why};
  if (code == 4007 || code == 4009) session = {};
  return {Failure::Kind::transient, why};
}

std::string greeting_for(const Api& api, const GatewaySession& session) {
  Document data = Document::table({{"token", api.endpoint.token}});
  if (session.id.empty()) {
    data.set("intents", intents)
        .set("properties",
             Document::table({{"os", "linux"}, {"browser", "sekundant"}, {"device", "sekundant"}}));
  } else {
    data.set("session_id", session.id).set("seq", session.sequence);
  }
  return Document::table({{"op", static_cast<int>(session.id.empty() ? identify : resume)}, {"d", data}})
      .json();
}

}  // namespace

void run_gateway(Api& api, const std::string& url, GatewaySession& session,
                 const std::function<void(const std::string&, const Document&)>& dispatch) try {
  const std::unique_ptr<http::WebSocket> socket = api.client.open_socket(
      api.checked_url(url) + (url.ends_with('/') ? "" : "/") + "?v=10&encoding=json", discord_user_agent);
  const auto beat = [&] {
    socket->send(Document::table({{"op", static_cast<int>(heartbeat)}, {"d", session.sequence}}).json());
  };
  Seconds interval{20};
  chat::Moment next_beat = chat::after(interval);
  bool is_answered = false;  // Until Hello, silence is a failure too.
  while (true) {
    const std::optional<std::string> text = socket->receive(
        std::chrono::ceil<std::chrono::milliseconds>(next_beat - std::chrono::steady_clock::now()));
    if (api.endpoint.stop.stop_requested()) return;
    if (!text) {
      if (!std::exchange(is_answered, false))
        throw Failure(Failure::Kind::transient, "the gateway has gone silent");
      beat();
      next_beat = chat::after(interval);
      continue;
    }
    const Document payload = parse_json(*text, "JSON");
    const Document& data = payload["d"];
    switch (payload["op"].whole()) {
      case hello: {
        std::random_device chance;
        interval = Seconds(std::max(real_in(data["heartbeat_interval"]) / 1'000, 1.0));
        next_beat = chat::after(interval * std::uniform_real_distribution()(chance));
        is_answered = true;
        socket->send(greeting_for(api, session));
        break;
      }
      case heartbeat: beat(); break;
      case heartbeat_ack: is_answered = true; break;
      case invalid_session:
        if (!data.is_true()) session = {};
        [[fallthrough]];
      case reconnect: return;
      case event:
        if (payload["t"].text() == "READY")
          session = {data["session_id"].text(), data["resume_gateway_url"].text()};
        session.sequence = payload["s"];
        dispatch(payload["t"].text(), data);
        break;
      default: break;
    }
  }
} catch (const http::WebSocket::Closed& closed) {
  throw failure_at_close(closed.code, session);
}

}  // namespace sekundant::messengers
