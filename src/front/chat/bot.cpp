#include "front/chat/bot.h"

#include <algorithm>

#include "base/memory/ceiling.h"
#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/chats/accounts.h"
#include "club/chats/memory.h"
#include "club/chats/routes.h"
#include "front/chat/commands.h"
#include "front/chat/conversation.h"
#include "front/chat/destination.h"
#include "front/chat/operations.h"
#include "tools/proof/crypto.h"

namespace sekundant::chat {
namespace {

// A service sends at most a hundred updates at once, and after an outage they may all be one chat's.
constexpr http::Places handler_places{.per_group = 1'000, .per_client = 1'000};
constexpr http::Places slow_places{.per_group = 3, .per_client = 3, .in_all = 100};

bool offer_to(http::Workers& workers, const std::string& group, http::Workers::Job job) {
  return workers.offer({.group = group}, [&] { return std::move(job); });
}

}  // namespace

Bot::Bot(Adapter& adapter, club::ServedClubs& clubs, const Services& services, Outboxes& outboxes,
         const BotOptions& options)
    : adapter_(adapter),
      context_{clubs, services, *adapter.service, options.language},
      outboxes_(outboxes),
      options_(options),
      sender_(outboxes.add_sender(*adapter.service, adapter.pace, adapter.stop.get_token(),
                                  [this](const Failure& failure) { report(failure); })),
      acknowledger_(*adapter.service, adapter.pace, adapter.stop.get_token(),
                    [this](const Failure& failure) { report(failure); }),
      slow_workers_({2, 1, true}, slow_places),
      handlers_({4, 1}, handler_places) {}

Bot::~Bot() {
  if (listener_.joinable()) listener_.join();
  sender_.join();
}

void Bot::start() {
  listener_ = std::jthread([this] { keep_listening(); });
}

void Bot::keep_listening() {
  const std::vector<ListedCommand> listed = listed_commands();
  for (Seconds wait{}; sleep_for(wait, adapter_.stop.get_token());) {
    std::optional<Seconds> asked;
    try {
      context_.service.listen(*this, listed);
    } catch (const Failure& failure) {
      report(failure);
      asked = failure.retry_after;
    } catch (const std::exception& failure) {
      report(Failure(Failure::Kind::transient, failure.what()));
    }
    wait = asked.value_or(backoff(++failures_) / adapter_.pace);
  }
}

void Bot::report(const Failure& failure) {
  const std::lock_guard lock(mutex_);
  if (adapter_.stop.stop_requested() || std::exchange(last_report_, failure.what()) == failure.what()) return;
  const std::string& title = context_.service.traits().title;
  switch (failure.kind) {
    case Failure::Kind::transient: return options_.log(message("chat.log.failure", title, failure.what()));
    case Failure::Kind::refused: return options_.log(message("chat.log.refused", title, failure.what()));
    case Failure::Kind::bad_token:
      adapter_.stop.request_stop();
      options_.log(message("chat.log.bad_token", title, failure.what()));
  }
}

void Bot::connected() {
  if (has_connected_) return;
  std::vector<Document> waiting = club::waiting_updates(*context_.clubs.root(), context_.service.traits().id);
  has_connected_ = true;
  options_.log(message("chat.log.connected", context_.service.traits().title, context_.service.address(),
                       context_.service.invitation()));
  sender_.start();
  for (const Document& stored : waiting) dispatch(Update::from_stored(stored));
}

Document Bot::cursor() {
  return club::recall(*context_.clubs.root(), {context_.service.traits().id}, "cursor");
}

void Bot::take(std::vector<Update> updates, const Document& cursor, bool must_keep) {
  failures_ = 0;
  std::erase_if(updates, std::not_fn(concerns_bot));
  // Ignored messages move the cursor too. It is stored now and then, or the service could no longer resume
  // from it.
  const bool is_behind = !cursor.is_null() && std::chrono::steady_clock::now() > keep_cursor_at_;
  if (updates.empty() && !must_keep && !is_behind) return;
  keep_cursor_at_ = after(Seconds(10));
  const std::string& service = context_.service.traits().id;
  const club::ServedClubs::Lease root = context_.clubs.root();
  root->transaction([&] {
    std::erase_if(updates, [&](const Update& one) {
      return !club::store_update(*root, service, one.id, one.stored());
    });
    if (!cursor.is_null()) club::remember(*root, {service}, "cursor", cursor);
  });
  for (Update& update : updates) dispatch(std::move(update));
}

void Bot::call_soon(std::function<void()> call) {
  acknowledger_.call_soon(proof::random_hex(8), std::move(call));
}

void Bot::dispatch(Update update) {
  std::shared_ptr<AckClaim> claim = acknowledger_.expect(update);
  const Job job{std::move(update), std::move(claim)};
  std::unique_lock lock(mutex_);
  const bool is_too_quick = options_.limits_users && users_.admit(job.update.from.user, most_updates,
                                                                  std::chrono::steady_clock::now()) > 0;
  lock.unlock();
  if (is_too_quick) return turn_away(job, message("chat.too_often"));
  const club::ChatPlace& place = job.update.place;
  const bool is_behind = job.update.kind == Update::Kind::text && sender_.backlog(place) >= longest_backlog;
  if (is_behind || !offer_to(handlers_, place.chat, [this, job] { handle(job); }))
    turn_away(job, message("chat.behind"));
}

void Bot::take_claim(Job& job) const {
  if (!job.claim->take()) job.was_deferred = true;
  if (job.was_deferred && !context_.service.traits().has_ephemeral) job.update.ticket = {};
}

// The club's file may be what failed, so this message bypasses the outbox. A chat hears it once a minute at
// most.
void Bot::turn_away(Job job, const Text& why) {
  take_claim(job);
  const Update& update = job.update;
  note_done(update);
  const std::string& words = why.in(update.language.value_or(options_.language));
  if (!update.ticket.is_null()) return acknowledger_.answer(update, {words, {}, job.was_deferred});
  const std::lock_guard lock(mutex_);
  if (complaints_.admit(update.place.chat, 1, std::chrono::steady_clock::now()) > 0) return;
  const Post post = plain_post(update.from.name + (update.from.name.empty() ? "" : ": ") + words);
  sender_.add({0, {update.place, context_.service.compose(post), {}, proof::random_hex(12)}});
}

void Bot::handle(Job job) try {
  if (!adapter_.stop.stop_requested()) carry_out(job);
} catch (const SlowCall& call) {
  run_in_background(std::move(job), call);
} catch (const std::exception& failure) {
  options_.log(message("chat.log.fault", context_.service.traits().title, failure.what()));
  turn_away(std::move(job), message("chat.not_done"));
}

// A display name may be missing, invisible, or longer than a name of ours.
std::string Bot::name_for(const club::Account& account, club::Club& file) const try {
  std::string name = account.name.empty() ? club::known_name(file, account) : account.name;
  if (name.empty()) name = context_.service.name_of(account.user);
  return typed_name(shortened(name, 40));
} catch (const std::exception&) {
  return "id" + account.user;
}

void Bot::carry_out(Job& job) {
  const MemoryCeiling ceiling(most_turn_bytes);
  Update& update = job.update;
  const Destination destination = destination_of(context_.clubs, update);
  club::Club& file = *destination.file;
  if (update.kind == Update::Kind::renumbering) return renumber(update, file);
  update.from.name = name_for(update.from, file);
  if (file.tenancy() != nullptr) file.use().give_up_at = std::chrono::steady_clock::now() + longest_turn;
  // A route may be about to change, and an update that came again would then be claimed in another file.
  if (number_of(file) == 0) prune_inbox();

  Turn turn(context_, file, destination.has_club, update, job.slow_result);
  file.transaction([&] {
    take_claim(job);
    if (club::claim_update(file, update.place.service, update.id)) respond(turn);
  });
  if (number_of(file) != 0) note_done(update);
  // The turn is committed, so a failure from here on must not be told as "nothing has changed".
  const auto or_log = [&](const auto& step) {
    try {
      step();
    } catch (const Problem& problem) {
      options_.log(message("chat.log.fault", context_.service.traits().title, problem.text));
    }
  };
  // The route comes before any answer, since the user's next update may depend on it.
  or_log([&] { route_private_chat(update, file); });
  turn.receipt.was_deferred = job.was_deferred;
  acknowledger_.answer(update, std::move(turn.receipt));
  or_log([&] {
    outboxes_.collect(file);
    if (turn.follow_up) dispatch(std::move(*turn.follow_up));
  });
}

// A user's private chat follows the club that he last dealt with. But a command in a group does not take it
// away from another club that waits there for his answer.
void Bot::route_private_chat(const Update& update, club::Club& file) {
  const club::Account& account = update.from;
  const auto has_question = [&](club::Club& one) {
    return !club::recall(one, account, question_in(account.private_chat())).is_null();
  };
  if (club::links_of(file, account).empty()) return;
  const club::ServedClubs::Lease root = context_.clubs.root();
  const std::vector<std::int64_t> routes = club::clubs_of_chat(*root, account.private_chat());
  if (!routes.empty() && routes.front() == number_of(file)) return;
  if (!routes.empty() && !update.place.is_private() && !has_question(file)) {
    if (const auto other = lease_club(context_.clubs, routes.front()); other && has_question(*other)) return;
  }
  prune_inbox();
  club::route_chat(*root, account.private_chat(), number_of(file));
}

void Bot::renumber(const Update& update, club::Club& file) {
  club::renumber_chat(file, update.place, update.text);
  club::renumber_chat(*context_.clubs.root(), update.place, update.text);
  note_done(update);
}

void Bot::run_in_background(Job job, const SlowCall& call) {
  if (!std::exchange(job.was_deferred, true)) acknowledger_.defer(job.update);
  const auto run = [this, job, call]() mutable {
    if (adapter_.stop.stop_requested()) return;
    try {
      const MemoryCeiling ceiling(most_turn_bytes);
      job.slow_result = [found = call.work(*destination_of(context_.clubs, job.update).file)] {
        return found;
      };
    } catch (...) {
      job.slow_result = [failure = std::current_exception()]() -> ops::Answer {
        std::rethrow_exception(failure);
      };
    }
    handle(std::move(job));
  };
  if (!offer_to(slow_workers_, job.update.place.chat, run)) turn_away(std::move(job), message("site.busy"));
}

void Bot::note_done(const Update& update) {
  const std::lock_guard lock(mutex_);
  done_.push_back(update.id);
}

void Bot::prune_inbox() {
  std::unique_lock lock(mutex_);
  const std::vector<std::string> done = done_;
  lock.unlock();
  if (done.empty()) return;
  const club::ServedClubs::Lease root = context_.clubs.root();
  root->transaction([&] {
    for (const std::string& id : done) club::claim_update(*root, context_.service.traits().id, id);
  });
  lock.lock();
  std::erase_if(done_, [&](const std::string& id) { return std::ranges::count(done, id) > 0; });
}

}  // namespace sekundant::chat
