#include "front/chat/bots.h"

#include "club/state/profile.h"
#include "front/chat/relay.h"

namespace sekundant::chat {

Bots::Bots(const std::string& root_file, bool is_hosted, const club::Clock& clock,
           std::vector<Adapter> adapters, BotOptions options)
    : clubs_(root_file, is_hosted, clock),
      adapters_(std::move(adapters)),
      options_(std::move(options)),
      outboxes_(clubs_) {
  for (Adapter& adapter : adapters_) {
    services_[adapter.service->traits().id] = adapter.service.get();
    bots_.push_back(std::make_unique<Bot>(adapter, clubs_, services_, outboxes_, options_));
  }
  for (const std::unique_ptr<Bot>& bot : bots_) bot->start();
}

Bots::~Bots() {
  for (Adapter& adapter : adapters_) adapter.stop.request_stop();
}

std::optional<std::int64_t> Bots::attend(club::Club& club) {
  if (number_of(club) == 0) {
    for (const std::unique_ptr<Bot>& bot : bots_) bot->prune_inbox();
    clubs_.close_idle();
  }
  if (has_news(club)) {
    Poster poster(club, services_, club::profile(club).language.value_or(options_.language));
    club.transaction([&] { relay(poster); });
  }
  outboxes_.collect(club);
  return next_relay(club);
}

std::vector<club::BotAddress> Bots::addresses() const {
  std::vector<club::BotAddress> found;
  for (const Adapter& adapter : adapters_) {
    const Service& service = *adapter.service;
    if (!service.address().empty() && !adapter.stop.stop_requested())
      found.push_back({service.traits().id, service.traits().title, service.address(), service.invitation()});
  }
  return found;
}

}  // namespace sekundant::chat
