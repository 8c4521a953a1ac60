#include "front/chat/bot.h"

#include "base/memory/ceiling.h"
#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/chats/accounts.h"
#include "club/chats/memory.h"
#include "club/chats/routes.h"
#include "front/chat/conversation.h"
#include "front/chat/destination.h"
#include "front/chat/operations.h"
#include "tools/proof/crypto.h"
#include "front/chat/commands.h"
#include <algorithm>

namespace sekundant::chat {
namespace {

// A service sends at most a hundred updates at once, and after an outage they may all be one chat's.
constexpr http::Places handler_places{.per_group = 1'000, .per_client = 1'000};
constexpr http::Places errand_places{.per_group = 3, .per_client = 3, .in_all = 100};
constexpr http::Places answer_places{.per_group = 1'000, .per_client = 1'000};

// A display name may be invisible, or longer than a name of ours.
std::string usable_name(const club::Account& account) try {
  return typed_name(shortened(account.name, 40));
} catch (const Problem&) {
  return "id" + account.user;
}

bool offer_to(http::Workers& workers, const std::string& group, http::Workers::Job job) {
  return workers.offer({.group = group}, [&] { return std::move(job); });
}

}  // namespace

Bot::Bot(Adapter& adapter, club::ServedClubs& clubs, const Services& services, PostOffice& office, const BotOptions& options)
    : adapter_(adapter),
      setting_{clubs, services, *adapter.service, options.language},
      office_(office),
      options_(options),
      courier_(office.add_courier(*adapter.service, adapter.pace, adapter.stop.get_token(),
                                  [this](const Failure& failure) { report(failure); })),
      answers_({8, 8}, answer_places),
      errands_({2, 1, true}, errand_places),
      handlers_({4, 1}, handler_places) {}

Bot::~Bot() {
  if (listener_.joinable()) listener_.join();
  courier_.join();
}

void Bot::start() { listener_ = std::jthread([this] { keep_listening(); }); }

void Bot::keep_listening() {
  const std::vector<ListedCommand> listed = listed_commands();
  for (Seconds wait{}; sleep_for(wait, adapter_.stop.get_token());) {
    std::optional<Seconds> asked;
    try {
      setting_.service.listen(*this, listed);
    } catch (const Failure& failure) {
      report(failure);
      asked = failure.retry_after;
    } catch (const std::exception& failure) {
      report(Failure(Failure::Kind::passing, failure.what()));
    }
    wait = asked.value_or(backoff(++failures_) / adapter_.pace);
  }
}

void Bot::report(const Failure& failure) {
  const std::lock_guard lock(mutex_);
  if (adapter_.stop.stop_requested() || std::exchange(last_report_, failure.what()) == failure.what()) return;
  const std::string& title = setting_.service.traits().title;
  switch (failure.kind) {
    case Failure::Kind::passing: return options_.log(message("chat.log.failure", title, failure.what()));
    case Failure::Kind::refused: return options_.log(message("chat.log.refused", title, failure.what()));
    case Failure::Kind::token:
      adapter_.stop.request_stop();
      options_.log(message("chat.log.bad_token", title, failure.what()));
  }
}

void Bot::connected(const std::string& addresses) {
  if (has_connected_) return;
  std::vector<Document> waiting = club::waiting_updates(*setting_.clubs.root(), setting_.service.traits().id);
  has_connected_ = true;
  options_.log(message("chat.log.connected", setting_.service.traits().title, addresses));
  courier_.start();
  for (const Document& stored : waiting) dispatch(Update::from_stored(stored));
}

Document Bot::cursor() { return club::recall(*setting_.clubs.root(), {setting_.service.traits().id}, "cursor"); }

void Bot::take(std::vector<Update> updates, const Document& cursor, bool must_keep) {
  failures_ = 0;
  std::erase_if(updates, std::not_fn(concerns_bot));
  // Talk that is not stored moves the cursor too, and a service remembers only so much.
  const bool is_behind = !cursor.is_null() && std::chrono::steady_clock::now() > keep_cursor_at_;
  if (updates.empty() && !must_keep && !is_behind) return;
  keep_cursor_at_ = after(Seconds(10));
  const std::string& service = setting_.service.traits().id;
  const club::ServedClubs::Lease root = setting_.clubs.root();
  root->transaction([&] {
    for (Update& update : updates) update.from.name = usable_name(update.from);
    std::erase_if(updates, [&](const Update& one) { return !club::store_update(*root, service, one.id, one.stored()); });
    if (!cursor.is_null()) club::remember(*root, {service}, "cursor", cursor);
  });
  for (Update& update : updates) dispatch(std::move(update));
}

// Such a call is of no use after a few seconds, so it is tried just a few times.
void Bot::call_soon(std::function<void()> call) {
  offer_to(answers_, "", [this, work = std::move(call)] {
    constexpr Seconds longest_wait{1};
    for (int tries = 3; tries > 0; --tries) {
      Seconds wait = Seconds(0.2) / adapter_.pace;
      try {
        return work();
      } catch (const Failure& failure) {
        if (failure.kind == Failure::Kind::token) report(failure);
        if (failure.kind != Failure::Kind::passing) return;
        wait = failure.retry_after.value_or(wait);
      } catch (const std::exception& failure) {
        report(Failure(Failure::Kind::passing, failure.what()));
      }
      if (wait > longest_wait || !sleep_for(wait, adapter_.stop.get_token())) return;
    }
  });
}

void Bot::answer(const Update& update, Receipt receipt) {
  if (!update.ticket.is_null()) call_soon([this, update, sent = std::move(receipt)] { setting_.service.answer(update, sent); });
}

void Bot::dispatch(Update update) {
  std::unique_lock lock(mutex_);
  const bool is_too_quick =
      options_.limits_users && users_.admit(update.from.user, most_updates, std::chrono::steady_clock::now()) > 0;
  lock.unlock();
  if (is_too_quick) return turn_away(update, message("chat.too_often"));
  const bool is_behind = update.kind == Update::Kind::text && courier_.backlog(update.place) >= longest_backlog;
  if (is_behind || !offer_to(handlers_, update.place.chat, [this, update] { handle(update, {}); }))
    turn_away(update, message("chat.behind"));
}

// The file may be what failed, so this is said without storing it. A chat hears it once a minute at most.
void Bot::turn_away(const Update& update, const Text& why) {
  note_done(update);
  const std::string& words = why.in(update.language.value_or(options_.language));
  if (!update.ticket.is_null()) return answer(update, {words});
  const std::lock_guard lock(mutex_);
  if (complaints_.admit(update.place.chat, 1, std::chrono::steady_clock::now()) > 0) return;
  const Post post{{{PostLine::Kind::plain, {{update.from.name + ": " + words}}}}};
  courier_.add({0, {update.place, setting_.service.compose(post), {}, proof::random_hex(12)}});
}

void Bot::handle(const Update& update, const Errand::Result& result) try {
  if (!adapter_.stop.stop_requested()) carry_out(update, result);
} catch (const Errand& errand) {
  send_on(update, errand);
} catch (const std::exception& failure) {
  options_.log(message("chat.log.fault", setting_.service.traits().title, failure.what()));
  turn_away(update, message("chat.not_done"));
}

void Bot::carry_out(const Update& update, const Errand::Result& result) {
  const MemoryCeiling ceiling(most_turn_bytes);
  const Destination destination = destination_of(setting_.clubs, update);
  club::Club& file = *destination.file;
  if (update.kind == Update::Kind::renumbering) return renumber(update, file);
  if (file.tenancy() != nullptr) file.use().give_up_at = std::chrono::steady_clock::now() + longest_turn;
  // A route may be about to change, and an update that came again would then be claimed in another file.
  if (number_of(file) == 0) tidy_inbox();

  Turn turn(setting_, file, destination.has_club, update, result);
  file.transaction([&] {
    if (club::claim_update(file, update.place.service, update.id)) respond(turn);
  });
  answer(update, std::move(turn.receipt));
  if (number_of(file) != 0) note_done(update);
  // It has taken effect, and a failure of the rest must not say otherwise.
  try {
    office_.collect(file);
    if (turn.follow_up) dispatch(std::move(*turn.follow_up));
    if (file.is_lobby() || club::links_of(file, update.from).empty()) return;
    const club::ServedClubs::Lease root = setting_.clubs.root();
    const std::vector<std::int64_t> routes = club::clubs_of_chat(*root, update.from.private_chat());
    if (!routes.empty() && routes.front() == number_of(file)) return;
    tidy_inbox();
    club::route_chat(*root, update.from.private_chat(), number_of(file));
  } catch (const Problem& problem) {
    options_.log(message("chat.log.fault", setting_.service.traits().title, problem.text));
  }
}

void Bot::renumber(const Update& update, club::Club& file) {
  club::renumber_chat(file, update.place, update.text);
  club::renumber_chat(*setting_.clubs.root(), update.place, update.text);
  note_done(update);
}

// A press cannot wait for the errand, so it is answered now, and all that follows is said in the chat.
void Bot::send_on(const Update& update, const Errand& errand) {
  Update later = update;
  later.ticket = {};
  const auto run = [this, later, errand] {
    if (adapter_.stop.stop_requested()) return;
    Errand::Result result;
    try {
      const MemoryCeiling ceiling(most_turn_bytes);
      result = [found = errand.work(*destination_of(setting_.clubs, later).file)] { return found; };
    } catch (...) {
      result = [failure = std::current_exception()]() -> ops::Answer { std::rethrow_exception(failure); };
    }
    handle(later, result);
  };
  offer_to(errands_, update.place.chat, run) ? answer(update, {}) : turn_away(update, message("site.busy"));
}

void Bot::note_done(const Update& update) {
  const std::lock_guard lock(mutex_);
  done_.push_back(update.id);
}

void Bot::tidy_inbox() {
  std::unique_lock lock(mutex_);
  const std::vector<std::string> done = done_;
  lock.unlock();
  if (done.empty()) return;
  const club::ServedClubs::Lease root = setting_.clubs.root();
  root->transaction([&] {
    for (const std::string& id : done) club::claim_update(*root, setting_.service.traits().id, id);
  });
  lock.lock();
  std::erase_if(done_, [&](const std::string& id) { return std::ranges::count(done, id) > 0; });
}

}  // namespace sekundant::chat
