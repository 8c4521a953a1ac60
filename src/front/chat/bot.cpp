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
constexpr http::Places errand_places{.per_group = 3, .per_client = 3, .in_all = 100};

bool offer_to(http::Workers& workers, const std::string& group, http::Workers::Job job) {
  return workers.offer({.group = group}, [&] { return std::move(job); });
}

}  // namespace

Bot::Bot(Adapter& adapter, club::ServedClubs& clubs, const Services& services, PostOffice& office,
         const BotOptions& options)
    : adapter_(adapter),
      setting_{clubs, services, *adapter.service, options.language},
      office_(office),
      options_(options),
      courier_(office.add_courier(*adapter.service, adapter.pace, adapter.stop.get_token(),
                                  [this](const Failure& failure) { report(failure); })),
      acknowledger_(*adapter.service, adapter.pace, adapter.stop.get_token(),
                    [this](const Failure& failure) { report(failure); }),
      errands_({2, 1, true}, errand_places),
      handlers_({4, 1}, handler_places) {}

Bot::~Bot() {
  if (listener_.joinable()) listener_.join();
  courier_.join();
}

void Bot::start() {
  listener_ = std::jthread([this] { keep_listening(); });
}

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

void Bot::connected() {
  if (has_connected_) return;
  std::vector<Document> waiting = club::waiting_updates(*setting_.clubs.root(), setting_.service.traits().id);
  has_connected_ = true;
  options_.log(message("chat.log.connected", setting_.service.traits().title, setting_.service.address(),
                       setting_.service.invitation()));
  courier_.start();
  for (const Document& stored : waiting) dispatch(Update::from_stored(stored));
}

Document Bot::cursor() {
  return club::recall(*setting_.clubs.root(), {setting_.service.traits().id}, "cursor");
}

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
  std::shared_ptr<Ticket> ticket = acknowledger_.expect(update);
  const Job job{std::move(update), std::move(ticket)};
  std::unique_lock lock(mutex_);
  const bool is_too_quick = options_.limits_users && users_.admit(job.update.from.user, most_updates,
                                                                  std::chrono::steady_clock::now()) > 0;
  lock.unlock();
  if (is_too_quick) return turn_away(job, message("chat.too_often"));
  const club::ChatPlace& place = job.update.place;
  const bool is_behind = job.update.kind == Update::Kind::text && courier_.backlog(place) >= longest_backlog;
  if (is_behind || !offer_to(handlers_, place.chat, [this, job] { handle(job); }))
    turn_away(job, message("chat.behind"));
}

void Bot::take_ticket(Job& job) const {
  if (!job.ticket->take()) job.was_deferred = true;
  if (job.was_deferred && !setting_.service.traits().has_asides) job.update.ticket = {};
}

// The file may be what failed, so this is said without storing it. A chat hears it once a minute at most.
void Bot::turn_away(Job job, const Text& why) {
  take_ticket(job);
  const Update& update = job.update;
  note_done(update);
  const std::string& words = why.in(update.language.value_or(options_.language));
  if (!update.ticket.is_null()) return acknowledger_.answer(update, {words, {}, job.was_deferred});
  const std::lock_guard lock(mutex_);
  if (complaints_.admit(update.place.chat, 1, std::chrono::steady_clock::now()) > 0) return;
  const Post post = plain_post(update.from.name + (update.from.name.empty() ? "" : ": ") + words);
  courier_.add({0, {update.place, setting_.service.compose(post), {}, proof::random_hex(12)}});
}

void Bot::handle(Job job) try {
  if (!adapter_.stop.stop_requested()) carry_out(job);
} catch (const Errand& errand) {
  send_on(std::move(job), errand);
} catch (const std::exception& failure) {
  options_.log(message("chat.log.fault", setting_.service.traits().title, failure.what()));
  turn_away(std::move(job), message("chat.not_done"));
}

// A display name may be missing, invisible, or longer than a name of ours.
std::string Bot::name_for(const club::Account& account, club::Club& file) const try {
  std::string name = account.name.empty() ? club::known_name(file, account) : account.name;
  if (name.empty()) name = setting_.service.name_of(account.user);
  return typed_name(shortened(name, 40));
} catch (const std::exception&) {
  return "id" + account.user;
}

void Bot::carry_out(Job& job) {
  const MemoryCeiling ceiling(most_turn_bytes);
  Update& update = job.update;
  const Destination destination = destination_of(setting_.clubs, update);
  club::Club& file = *destination.file;
  if (update.kind == Update::Kind::renumbering) return renumber(update, file);
  update.from.name = name_for(update.from, file);
  if (file.tenancy() != nullptr) file.use().give_up_at = std::chrono::steady_clock::now() + longest_turn;
  // A route may be about to change, and an update that came again would then be claimed in another file.
  if (number_of(file) == 0) tidy_inbox();

  Turn turn(setting_, file, destination.has_club, update, job.errand_result);
  file.transaction([&] {
    take_ticket(job);
    if (club::claim_update(file, update.place.service, update.id)) respond(turn);
  });
  turn.receipt.was_deferred = job.was_deferred;
  acknowledger_.answer(update, std::move(turn.receipt));
  if (number_of(file) != 0) note_done(update);
  // It has taken effect, and a failure of the rest must not say otherwise.
  try {
    office_.collect(file);
    if (turn.follow_up) dispatch(std::move(*turn.follow_up));
    route_private_chat(update, file);
  } catch (const Problem& problem) {
    options_.log(message("chat.log.fault", setting_.service.traits().title, problem.text));
  }
}

// To the club that he has just dealt with, unless only another is waiting for his answer there.
void Bot::route_private_chat(const Update& update, club::Club& file) {
  const club::Account& account = update.from;
  const auto has_question = [&](club::Club& one) {
    return !club::recall(one, account, question_in(account.private_chat())).is_null();
  };
  if (club::links_of(file, account).empty()) return;
  const club::ServedClubs::Lease root = setting_.clubs.root();
  const std::vector<std::int64_t> routes = club::clubs_of_chat(*root, account.private_chat());
  if (!routes.empty() && routes.front() == number_of(file)) return;
  if (!routes.empty() && !update.place.is_private() && !has_question(file)) {
    if (const auto other = lease_club(setting_.clubs, routes.front()); other && has_question(*other)) return;
  }
  tidy_inbox();
  club::route_chat(*root, account.private_chat(), number_of(file));
}

void Bot::renumber(const Update& update, club::Club& file) {
  club::renumber_chat(file, update.place, update.text);
  club::renumber_chat(*setting_.clubs.root(), update.place, update.text);
  note_done(update);
}

void Bot::send_on(Job job, const Errand& errand) {
  if (!std::exchange(job.was_deferred, true)) acknowledger_.defer(job.update);
  const auto run = [this, job, errand]() mutable {
    if (adapter_.stop.stop_requested()) return;
    try {
      const MemoryCeiling ceiling(most_turn_bytes);
      job.errand_result = [found = errand.work(*destination_of(setting_.clubs, job.update).file)] {
        return found;
      };
    } catch (...) {
      job.errand_result = [failure = std::current_exception()]() -> ops::Answer {
        std::rethrow_exception(failure);
      };
    }
    handle(std::move(job));
  };
  if (!offer_to(errands_, job.update.place.chat, run)) turn_away(std::move(job), message("site.busy"));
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
