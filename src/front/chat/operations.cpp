#include "front/chat/operations.h"

#include <algorithm>

#include "base/text/message.h"
#include "engine/language/compile.h"
#include "engine/odds/effort.h"
#include "tools/operations/operations.h"
#include "tools/proof/crypto.h"

namespace sekundant::chat {
namespace {

class ChatFrontEnd final : public ops::FrontEnd {
 public:
  ChatFrontEnd(club::Club& club, std::vector<Text>& warnings) : club_(club), warnings_(warnings) {}

  // Each message has a place in the chat's rate, so an answer must be short.
  ops::Limits limits() const override {
    return {.dice = 1'000, .outcomes = 20'000, .fights = 100'000, .listed = 30};
  }
  std::string address() const override { return club::served_address(club_); }
  std::string fresh_seed() override { return proof::random_hex(8); }
  void warn(const Text& warning) override { warnings_.push_back(warning); }
  std::optional<Compilation> rule_file(const std::string& /*rules*/, const std::string& /*beside*/) override {
    return std::nullopt;
  }

  void calculate(ops::Task /*task*/, const std::function<void(const Effort&)>& work) override {
    const std::stop_source stop;
    work({.most_states = 300'000,
          .most_bytes = std::int64_t{48} << 20,
          .fallback_fights = 100'000,
          .sampling_work = 2e9,
          .stop = stop.get_token(),
          .progress = [stop, end = std::chrono::steady_clock::now() + longest_calculation](const Progress&) {
            if (std::chrono::steady_clock::now() <= end) return;
            stop.request_stop();
            throw Problem(message("chat.over_budget", longest_calculation.count()), Problem::Kind::refused);
          }});
  }

 private:
  club::Club& club_;
  std::vector<Text>& warnings_;
};

}  // namespace

ops::Answer perform_in_chat(const Caller& caller, std::string_view route, Document input,
                            std::vector<Text>& warnings) {
  ChatFrontEnd front_end(caller.club, warnings);
  ops::Given given{std::move(input), {}, caller.language, caller.club.today(), caller.wants_json};
  if (caller.is_in_club)
    return club::perform(club::action_at(route), caller.club, {caller.link}, std::move(given), front_end);
  const auto& tools = ops::operations();
  const auto tool =
      std::ranges::find(tools, route, [](const ops::Operation& one) { return one.signature.route; });
  if (tool == tools.end()) throw std::logic_error("this needs a club: " + std::string(route));
  return ops::perform(*tool, std::move(given), front_end);
}

}  // namespace sekundant::chat
