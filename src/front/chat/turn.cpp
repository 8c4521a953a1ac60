#include "front/chat/turn.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/chats/accounts.h"
#include "club/chats/mail.h"
#include "club/chats/memory.h"
#include "club/hosting/registry.h"
#include "club/state/profile.h"
#include "front/chat/operations.h"
#include "tools/proof/crypto.h"

namespace sekundant::chat {
namespace {

constexpr const char* page_key = "page";

// One page of them, and a button for the next.
std::vector<Option> paginated(std::vector<Option> options, std::size_t page, std::size_t most) {
  for (Option& option : options) option.answers.set(page_key, nullptr);
  if (options.size() <= most) return options;
  const std::size_t pages = (options.size() + most - 2) / (most - 1);
  page %= pages;
  std::vector<Option> shown;
  for (std::size_t index = page * (most - 1); index < options.size() && shown.size() < most - 1; ++index)
    shown.push_back(std::move(options[index]));
  shown.push_back(option_of(message("chat.next_page", page + 1, pages), page_key, page + 1));
  return shown;
}

std::optional<club::Link> first_link(const std::vector<club::Link>& links, auto is_wanted) {
  const auto found = std::ranges::find_if(links, is_wanted);
  return found == links.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::string question_in(const club::ChatPlace& place) { return "pending question " + place.chat; }

club::ServedClubs::Lease lease_club(club::ServedClubs& clubs, std::int64_t number) {
  if (number == 0) return clubs.root();
  const auto tenancy = clubs.is_hosted() ? club::find_tenancy(*clubs.root(), number) : std::nullopt;
  return tenancy ? clubs.lease(tenancy) : nullptr;
}

Turn::Turn(const BotContext& with, club::Club& file, bool is_in_club, const Update& of_update,
           SlowCall::Result slow_result)
    : context(with),
      club(file),
      has_club(is_in_club),
      update(of_update),
      poster(file, with.services, of_update.language.value_or(with.language)),
      slow_result_(std::move(slow_result)) {
  if (has_club) use_club_language();
}

void Turn::use_club_language() { poster.language = club::profile(club).language.value_or(poster.language); }

page::Line Turn::link_to_bot() const {
  const std::string address = context.service.address();
  return page::link(address, address);
}

std::vector<club::Link> Turn::links() {
  return has_club ? club::links_of(club, update.from) : std::vector<club::Link>();
}

std::optional<club::Link> Turn::keeper_link() { return first_link(links(), &club::Link::is_keeper); }

std::optional<club::Link> Turn::player_link() {
  return first_link(links(), std::not_fn(&club::Link::is_keeper));
}

std::optional<club::Link> Turn::link_for(std::optional<std::int64_t> character) {
  if (!club::has_player(club, character)) return keeper_link();
  return first_link(links(), [&](const club::Link& link) { return link.owns(character); });
}

std::optional<club::Link> Turn::best_link() {
  if (auto link = keeper_link()) return link;
  if (auto link = first_link(links(), &club::Link::is_member)) return link;
  return player_link();
}

ops::Answer Turn::perform(std::string_view route, Document input, const std::optional<club::Link>& link) {
  return perform_in_chat({club, true, link, poster.language}, route, std::move(input), warnings_);
}

ops::Answer Turn::perform_without_club(std::string_view route, Document input) {
  return perform_in_chat({club, false, std::nullopt, poster.language}, route, std::move(input), warnings_);
}

Document Turn::perform_for_json(std::string_view route, Document input,
                                const std::optional<club::Link>& link) {
  return perform_in_chat({club, true, link, poster.language, true}, route, std::move(input), warnings_)
      .report.json;
}

ops::Answer Turn::calculate(std::string_view route, const Document& input) {
  if (slow_result_) return slow_result_();
  throw SlowCall{[route = std::string(route), input, is_in_club = has_club, link = best_link(),
                  language = poster.language](club::Club& file) {
    std::vector<Text> warnings;
    ops::Answer answer = perform_in_chat({file, is_in_club, link, language}, route, input, warnings);
    for (const Text& warning : warnings) answer.report.page.add(page::paragraph("⚠️ " + warning));
    return answer;
  }};
}

bool Turn::is_admin() {
  if (update.is_admin) return *update.is_admin;
  if (slow_result_) return slow_result_().report.json.is_true();
  throw SlowCall{[&service = context.service, asked = update](club::Club&) {
    try {
      return ops::Answer{{service.is_admin(asked)}};
    } catch (const Failure& failure) {
      throw Problem(message(failure.kind == Failure::Kind::refused ? "chat.admins_are_hidden" : "site.busy"));
    }
  }};
}

bool Turn::with_club(std::int64_t number, const std::function<void(club::Club&)>& work) {
  // A second connection would wait for this one's lock.
  const club::ServedClubs::Lease other =
      number == number_of(club) ? nullptr : lease_club(context.clubs, number);
  if (!other && number != number_of(club)) return false;
  work(other ? *other : club);
  return true;
}

std::string Turn::take_replaceable(bool is_seen_by_him_alone) {
  const bool may = is_own_prompt() && prompt->place.is_private() == is_seen_by_him_alone;
  return may && !std::exchange(has_replaced_, true) ? update.message : "";
}

void Turn::add_warnings(Page& page) {
  for (const Text& warning : std::exchange(warnings_, {})) page.add(page::paragraph("⚠️ " + warning));
}

void Turn::reply(Message message) {
  add_warnings(message.page);
  const bool is_ephemeral = has_ephemeral();
  Envelope envelope{is_ephemeral || is_private_ ? update.from.private_chat() : update.place, update.from.user,
                    is_own_prompt() ? prompt->dialog : proof::random_hex(8)};
  const bool is_in_group = !envelope.place.is_private();
  // Others' dialogs may run between his lines.
  if (is_in_group && (!message.options.empty() || !message.typed_key.empty())) {
    if (!message.page.title.empty())
      message.page.blocks.insert(message.page.blocks.begin(),
                                 page::heading(std::exchange(message.page.title, {})));
    message.page.blocks.insert(message.page.blocks.begin(), page::heading(mention(update.from)));
  }
  if (is_in_group && !message.typed_key.empty() && message.options.empty())
    message.page.add(page::step(page::emphasis(sekundant::message("chat.reply_to_this"))));
  // A question that only typing answers must be a new message, which can open the reply box.
  if (is_ephemeral || message.typed_key.empty() || !message.options.empty())
    envelope.replaces = take_replaceable(!is_in_group);

  if (is_ephemeral) {
    std::ranges::move(poster.parts_of(message, envelope), std::back_inserter(receipt.ephemeral));
  } else if (envelope.place.is_same_chat(update.place)) {
    poster.post(message, envelope);
  } else {
    tell_in_private(update.from, message, envelope);
    if (!update.ticket.is_null()) receipt.toast = sekundant::message("chat.see_private").in(poster.language);
  }
  if (!message.typed_key.empty() || !message.options.empty())
    club::remember(club, update.from, question_in(is_ephemeral ? update.place : envelope.place),
                   poster.last_token());
}

void Turn::tell_in_private(const club::Account& account, const Message& message, Envelope envelope) {
  envelope.place = account.private_chat();
  if (update.place.is_private() || account.service != update.place.service)
    return poster.post(message, envelope);
  const page::Line advice =
      mention(account) + (", " + sekundant::message("chat.open_private") + " ") + link_to_bot();
  poster.post(message, envelope, Poster::Fallback{update.place, message_of(advice)});
}

void Turn::resume_in_private() {
  if (update.place.is_private()) return;
  club::remember(
      club, update.from, private_command,
      Document::table({{"command", command}, {"answers", dialog.answers()}, {"time", club.now()}}));
}

void Turn::ask(Question question) {
  if (is_private_) resume_in_private();
  const std::size_t most = context.service.traits().most_buttons;
  reply({std::move(question.page), paginated(std::move(question.options), dialog.whole(page_key), most),
         command, dialog.answers(), std::move(question.typed_key), message("chat.type_answer")});
}

void Turn::announce(Message message) {
  add_warnings(message.page);
  const bool may_replace = !context.service.traits().has_ephemeral && !message.file && !is_private_;
  poster.post(message, {.place = update.place,
                        .replaces = may_replace ? take_replaceable(update.place.is_private()) : ""});
}

void Turn::toast(const Text& words) {
  const std::string& whole = words.in(poster.language);
  const std::size_t most = context.service.traits().longest_toast;
  std::string brief = printable(whole.substr(0, whole.find('\n')));
  // A refusal begins with its cause. What follows is a list of what the buttons offer.
  while (utf16_length(brief) > most && brief.rfind(". ") != brief.npos) brief.resize(brief.rfind(". ") + 1);
  if (update.ticket.is_null() || (utf16_length(brief) > most && !is_private_))
    return reply(message_of(words));
  receipt.toast = shortened(brief, most);
}

void Turn::finish() {
  if (!warnings_.empty()) reply({});
  if (!is_own_prompt()) return;
  const bool would_reply_alone = has_ephemeral() || is_private_ || update.place.is_private();
  if (!has_replaced_ && !update.message.empty() && would_reply_alone == prompt->place.is_private()) {
    const std::string toasted = std::exchange(receipt.toast, {});
    reply(message_of(toasted.empty() ? "✓ " + replace_all(pressed, "✓ ", "") : toasted));
  }
  club::end_dialog(club, prompt->dialog);
}

void Turn::undo() {
  receipt = {};
  follow_up.reset();
  has_replaced_ = false;
}

void Turn::follow_with(const std::string& text) {
  follow_up = Update{.id = update.id + "+",
                     .place = update.place,
                     .from = update.from,
                     .language = update.language,
                     .text = text};
  club::store_update(club, update.place.service, follow_up->id, follow_up->stored());
}

}  // namespace sekundant::chat
