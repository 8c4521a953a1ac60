// A Discord bot: events come by the gateway, and all else goes by HTTP.
#include "front/messengers/discord_gateway.h"
#include "front/messengers/discord_messages.h"

namespace sekundant::messengers {
namespace {

using chat::Update;

enum ResponseType : std::uint8_t {
  with_message = 4,
  deferred_message = 5,
  deferred_update = 6,
  with_update = 7,
  with_form = 9
};

constexpr int ephemeral = 1 << 6;

class Discord final : public chat::Service {
 public:
  explicit Discord(const Endpoint& endpoint) : api_(endpoint), calls_(api_.throttle(50)) {}

  const chat::Traits& traits() const override {
    // Discord publishes no rate for one channel, and gives it in each response. These are the usual figures.
    static const chat::Traits own{.id = "discord",
                                  .title = "Discord",
                                  .longest_message = 2'000,
                                  .most_buttons = 24,
                                  .longest_toast = 500,
                                  .has_ephemeral = true,
                                  .group_rates = {{5, Seconds(5)}},
                                  .private_rates = {{5, Seconds(5)}}};
    return own;
  }

  std::string address() const override {
    const std::string user = identity_.get().handle;
    return user.empty() ? "" : "https://discord.com/users/" + user;
  }

  // It also asks for View Channel and Attach Files.
  std::string invitation() const override {
    constexpr std::uint64_t permissions = sending_permissions | 1ULL << 10 | 1ULL << 15;
    return "https://discord.com/oauth2/authorize?client_id=" + identity_.get().id +
           "&scope=bot+applications.commands&permissions=" + std::to_string(permissions);
  }

  void listen(chat::Listener& listener, const std::vector<chat::ListedCommand>& commands) override {
    // Also before resuming, since the kept session may be another token's.
    const Document gateway = call("GET", "/gateway/bot");
    if (identity_.get().id.empty()) introduce(listener, commands);
    listener.connected();
    // Past 1,000 new sessions in a day, Discord resets the token.
    constexpr std::int64_t sessions_in_reserve = 100;
    const Document& limit = gateway["session_start_limit"];
    if (session_.id.empty() && !limit.is_null() && limit["remaining"].whole() < sessions_in_reserve)
      throw Failure(Failure::Kind::transient, "too many sessions today",
                    Seconds(real_in(limit["reset_after"]) / 1'000));
    if (session_.id.empty()) {
      if (!chat::sleep_for(next_session_ - std::chrono::steady_clock::now(), api_.endpoint.stop)) return;
      next_session_ = chat::after(Seconds(5) / api_.endpoint.pace);
    }
    // The session moves on only once an event is stored, or one that could not be would never be replayed.
    GatewaySession heard = session_;
    const auto dispatch = [&](const std::string& event, const Document& data) {
      const Document cursor = Document::table({{"application", identity_.get().id},
                                               {"session", heard.id},
                                               {"url", heard.url},
                                               {"sequence", heard.sequence}});
      listener.take(updates_in(listener, event, data), cursor, event == "READY");
      session_ = heard;
      failed_resumes_ = 0;
    };
    const auto forget_if_ended = [&] {
      // The address for resuming may be gone for good.
      constexpr int most_failed_resumes = 8;
      if (heard.id.empty() || ++failed_resumes_ > most_failed_resumes) session_ = {};
    };
    try {
      run_gateway(api_, session_.id.empty() ? gateway["url"].text() : session_.url, heard, dispatch);
    } catch (...) {
      forget_if_ended();
      throw;
    }
    forget_if_ended();
  }

  std::size_t length_of(const chat::Span& span) const override {
    return chat::utf16_length(discord_text(span));
  }

  Document compose(const chat::Post& post) const override {
    Document body = Document::table({{"message", discord_message(post)}, {"replaces", post.replaces}});
    if (post.file) body.set("file_name", post.file->name).set("file", post.file->content);
    return body;
  }

  Seconds send(const club::ChatPlace& place, const Document& composed, const std::string& nonce) override {
    const std::string channel = !place.thread.empty()
                                    ? place.thread
                                    : call("POST", "/users/@me/channels",
                                           Document::table({{"recipient_id", place.chat.substr(1)}}))["id"]
                                          .text();
    const std::string path = "/channels/" + channel + "/messages";
    Document message = composed["message"];
    if (const std::string& edited = composed["replaces"].text(); !edited.empty()) {
      try {
        return pause_after(limited(json_call("PATCH", url_of(path + "/" + edited), message)));
      } catch (const Failure& failure) {
        if (failure.kind != Failure::Kind::refused) throw;
      }
    }
    message.set("nonce", nonce).set("enforce_nonce", true);
    if (composed["file"].is_null()) return pause_after(limited(json_call("POST", url_of(path), message)));
    const std::string payload = message.json();
    return pause_after(limited(
        multipart_call(url_of(path), {{"payload_json", {}, payload},
                                      {"files[0]", composed["file_name"].text(), composed["file"].text()}})));
  }

  void defer(const Update& update) override {
    update.message.empty() ? respond(update, deferred_message, Document::table({{"flags", ephemeral}}))
                           : respond(update, deferred_update, {});
  }

  void answer(const Update& update, const chat::Receipt& receipt) override {
    std::vector<chat::Post> posts = receipt.ephemeral;
    if (!receipt.toast.empty()) posts.push_back(chat::plain_post(receipt.toast));
    const std::string webhook = url_of("/webhooks/" + identity_.get().id + "/" + update.ticket.text());
    const std::string original = webhook + "/messages/@original";
    const bool is_command = update.message.empty();
    if (posts.empty() && !receipt.was_deferred) defer(update);
    // A command must have an answer of its own. Ours goes to the channel in its turn, so that one is taken
    // back.
    if (posts.empty() && is_command) checked(json_call("DELETE", original, {}));
    for (const chat::Post& post : posts) {
      Document message = discord_message(post);
      const bool is_first = &post == &posts.front();
      const bool is_edit = is_first && (!post.replaces.empty() || (is_command && receipt.was_deferred));
      if (!is_edit && !update.place.is_private()) message.set("flags", message["flags"].whole() | ephemeral);
      if (is_first && !receipt.was_deferred) {
        respond(update, is_edit ? with_update : with_message, message);
      } else {
        checked(is_edit ? json_call("PATCH", original, message) : json_call("POST", webhook, message));
      }
    }
  }

  // An interaction tells it, and a plain message does not.
  bool is_admin(const Update& /*update*/) override {
    throw Failure(Failure::Kind::refused, "not in a plain message");
  }

 private:
  std::string url_of(const std::string& path) const { return api_.endpoint.url + "/api/v10" + path; }

  // An interaction's calls have a token of their own in the path, and are outside the overall rate.
  Reply checked(http::Call request, bool uses_token = false) {
    request.headers.emplace_back("User-Agent", discord_user_agent);
    if (uses_token) request.headers.emplace_back("Authorization", "Bot " + api_.endpoint.token);
    Reply reply = api_.send(request);
    const int status = reply.response.status;
    if (status / 100 == 2) return reply;
    const std::string why = std::to_string(status) + " " + reply.json["message"].text();
    if (status == 429) {
      const Seconds wait(real_in(reply.json.is_null() ? Document(reply.response.header("retry-after"))
                                                      : reply.json["retry_after"]));
      if (reply.json["global"].is_true() || reply.json.is_null()) calls_.pause(wait);
      throw api_.failure(Failure::Kind::transient, why, std::max(wait, Seconds(0.1) / api_.endpoint.pace));
    }
    if (status == 401 && uses_token) throw api_.failure(Failure::Kind::bad_token, why);
    // A refusal that is not JSON is a proxy's or a censor's, and says nothing of this message.
    throw api_.failure(
        status / 100 == 4 && !reply.json.is_null() ? Failure::Kind::refused : Failure::Kind::transient, why);
  }

  Reply limited(http::Call request) {
    const std::lock_guard turn(calls_);
    return checked(std::move(request), true);
  }

  Document call(const std::string& method, const std::string& path, const Document& body = {}) {
    return limited(json_call(method, url_of(path), body)).json;
  }

  static Seconds pause_after(const Reply& reply) {
    const bool is_spent = reply.response.header("x-ratelimit-remaining") == "0";
    return Seconds(is_spent ? real_in(reply.response.header("x-ratelimit-reset-after")) : 0);
  }

  void respond(const Update& update, ResponseType type, const Document& data) {
    Document body = Document::table({{"type", +type}});
    if (!data.is_null()) body.set("data", data);
    checked(json_call("POST", url_of("/interactions/" + update.id + "/" + update.ticket.text() + "/callback"),
                      body));
  }

  void introduce(chat::Listener& listener, const std::vector<chat::ListedCommand>& commands) {
    const std::string user = call("GET", "/users/@me")["id"].text();
    const std::string application = call("GET", "/applications/@me")["id"].text();
    call("PUT", "/applications/" + application + "/commands", discord_commands(commands));
    const Document kept = listener.cursor();
    if (kept["application"].text() == application)
      session_ = {kept["session"].text(), kept["url"].text(), kept["sequence"]};
    identity_.set({application, user});
  }

  std::vector<Update> updates_in(chat::Listener& listener, const std::string& event, const Document& data) {
    const std::optional<Update> update = event == "INTERACTION_CREATE" ? update_of_interaction(data)
                                         : event == "MESSAGE_CREATE"
                                             ? update_of_created(data, identity_.get().handle)
                                             : std::nullopt;
    if (!update) return {};
    const Document form = event == "INTERACTION_CREATE" ? form_for(data) : Document();
    if (form.is_null()) return {*update};
    listener.call_soon([this, pressed = *update, form] { respond(pressed, with_form, form); });
    return {};
  }

  Api api_;
  chat::Throttle calls_;
  Identity identity_;  // Its id is the application's, and its handle is the id of the application's user.

  GatewaySession session_;  // Only the listener's thread uses these three.
  chat::Moment next_session_;
  int failed_resumes_ = 0;
};

}  // namespace

std::unique_ptr<chat::Service> discord(const Endpoint& endpoint) {
  return std::make_unique<Discord>(endpoint);
}

}  // namespace sekundant::messengers
