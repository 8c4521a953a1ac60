#include "front/chat/cards.h"

#include <algorithm>

#include "base/markup/layout.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/actions/posts.h"
#include "club/chats/accounts.h"
#include "club/state/surroundings.h"
#include "club/state/views.h"
#include "front/chat/attention.h"
#include "front/chat/fields.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/record_report/record_report.h"
#include "tools/record_report/turns.h"

namespace sekundant::chat {
namespace {

using proof::Stage;

// With "More", they fill the ten buttons that VK allows.
constexpr std::size_t most_quick_moves = 9;

void add_blocks(Page& page, std::vector<page::Block> blocks) {
  std::ranges::move(blocks, std::back_inserter(page.blocks));
}

// Where the service can fold text away, the brief story comes first, and all its arithmetic follows in one
// fold.
void add_narrative(Page& page, bool folds, const std::function<std::vector<page::Block>(Detail)>& blocks_in) {
  add_blocks(page, blocks_in(folds ? Detail::brief : Detail::full));
  if (!folds) return;
  std::vector<page::Line> sums;
  for (const page::Block& block : blocks_in(Detail::full))
    sums.insert(sums.end(), block.lines.begin(), block.lines.end());
  if (!sums.empty()) page.add(page::step({}, std::move(sums)));
}

page::Block bars_of(const Referee& referee) {
  const Program& program = referee.program();
  page::Line lines;
  for (int fighter = 0; const FighterState& state : fighter_states(referee)) {
    const bool is_standing = referee.machine().status_of(fighter) == Status::standing;
    std::vector<Text> notes = state.effects;
    if (!is_standing || referee.offers_peace(fighter)) notes.insert(notes.begin(), state.status);
    lines += page::strong((fighter++ > 0 ? "\n" : "") + state.name) +
             (notes.empty() ? Text() : " — " + join(notes));
    // A crowd would bury the story.
    if (!is_standing && referee.lineup().fighters.size() > 2) continue;
    for (std::size_t pool = 0; pool < state.pools.size(); ++pool) {
      const page::Cell& cell = state.pools[pool];
      const Text label = program.lexicon.label(program.pools[pool].id);
      lines += (cell.bar ? "\n" + page::drawn_bar(cell) : Text("\n")) + label + ": " + cell.line;
    }
  }
  return page::paragraph(lines);
}

void add_story(Page& page, const proof::FightRecord& record, std::size_t since, bool folds) {
  const Referee& referee = record.referee();
  const std::size_t first = record.events_after(since);
  add_narrative(page, folds, [&](Detail detail) {
    std::vector<page::Block> blocks;
    if (first == 0) {
      blocks = opening_blocks(referee, detail);
      std::erase_if(blocks, [](const page::Block& block) { return block.kind != page::Block::Kind::step; });
    }
    std::ranges::move(course_blocks(referee, detail, first), std::back_inserter(blocks));
    return blocks;
  });
  page.add(bars_of(referee));
  add_blocks(page, shared_state_blocks(referee));
  if (!referee.is_over()) return;
  // Of the closing blocks, the steps tell of lasting effects. The card has its own outcome and bars.
  std::vector<page::Block> aftermath = closing_blocks(referee, Detail::brief, {});
  std::erase_if(aftermath, [](const page::Block& block) { return block.kind != page::Block::Kind::step; });
  for (const page::Block& block : aftermath) page.add(page::paragraph(block.line));
}

void add_readiness(Message& card, const proof::FightRecord& record) {
  const bool is_sealed = record.opening().sealed;
  card.page.add(page::paragraph(message(is_sealed ? "chat.sealed_on_site" : "chat.get_ready")));
  card.page.add(
      page::step({}, {page::Line(message("club.commitment") + ": ") + page::code(record.commitment())}));
  if (!is_sealed) card.options.push_back({message("chat.ready")});
  card.typing_label = message("chat.own_phrase");
}

std::vector<Option> quick_moves(const proof::FightRecord& record) {
  const Referee& referee = record.referee();
  std::vector<LegalMove> moves;
  for (const int fighter : record.awaited()) {
    for (LegalMove& legal : referee.legal_moves_of(fighter)) {
      if (record.program().moves[legal.move].is_playable() || referee.would_accept_peace(legal))
        moves.push_back(std::move(legal));
    }
  }
  std::vector<Option> options = move_options(referee, moves, most_quick_moves);
  return options.size() <= most_quick_moves ? options : std::vector<Option>{{message("site.make_move")}};
}

// A phrase or a hidden move of one fighter leaves the last card's buttons valid for the others.
bool needs_no_card(const proof::FightRecord& record, std::size_t since) {
  return std::all_of(record.entries().begin() + static_cast<std::ptrdiff_t>(since), record.entries().end(),
                     [](const proof::Entry& entry) {
                       using enum proof::EntryKind;
                       return entry.kind() == phrase || entry.kind() == secret || entry.kind() == standing;
                     });
}

}  // namespace

Text standing_in_words(const club::Fight& fight) {
  const proof::FightRecord& record = fight.record;
  if (record.stage() == Stage::open && !record.awaited().empty())
    return message("chat.awaits_ready", record.awaited_names());
  if (record.is_at_secret_choice()) return message("club.awaits_secrets", record.awaited_names());
  const bool is_played = record.stage() == Stage::waiting || record.stage() == Stage::over;
  return is_played ? outcome_of(record.referee()) : capitalised(label_of(record.stage())) + ".";
}

Message fight_card(Poster& poster, const club::Fight& fight, const club::Topic& topic) {
  const proof::FightRecord& record = fight.record;
  const page::Line title = page::Run{message("club.fight_title", fight.id), page::Style::strong,
                                     poster.public_address(club::fight_address(fight.id))};
  const std::vector<sekundant::Turn> turns = topic.told ? std::vector<sekundant::Turn>() : turns_of(record);
  const std::size_t since = std::min<std::size_t>(topic.told.value_or(turns.empty() ? 0 : turns.back().first),
                                                  record.entries().size());
  if (topic.told && !topic.place.is_private() && needs_no_card(record, since))
    return message_of(title + (". " + standing_in_words(fight)));

  Message card{.command = "move",
               .answers = Document::table({{"fight", fight.id}, {"seen", record.entries().size()}})};
  const bool is_new = !topic.told || record.events_after(since) == 0;
  card.page.add(page::heading(is_new ? title + (". " + headline_of(record.referee())) : title));
  if (record.has_protocol()) {
    add_story(card.page, record, since, poster.service_of(topic.place)->traits().folds);
  } else {
    card.page.add(page::paragraph(title_of(record.program())));
  }
  add_blocks(card.page, fight_outcome(record, {fight.deadline, poster.club.time_zone()}));

  std::vector<club::Account> awaited;
  for (const int fighter : record.awaited())
    std::ranges::move(club::accounts_moving(poster.club, fight.characters[fighter]),
                      std::back_inserter(awaited));
  card.page.add(page::step(mentions_of(poster.club, awaited, topic.place)));

  const Document just_fight = Document::table({{"fight", fight.id}});
  if (record.stage() == Stage::open) add_readiness(card, record);
  if (record.stage() == Stage::waiting) {
    card.options = quick_moves(record);
    card.typing_label = message("chat.describe");
    if (record.is_at_secret_choice())
      card.page.add(page::step(page::emphasis(message("chat.press_is_secret"))));
  }
  if (!card.typing_label.empty()) card.typed_key = "words";
  const bool is_closed = record.stage() == Stage::over || record.stage() == Stage::abandoned;
  card.options.push_back(is_closed ? Option{message("chat.get_proof"), just_fight, "proof"}
                                   : Option{message("chat.more"), just_fight, "more"});
  return card;
}

Message roll_card(const Poster& poster, const proof::RollRecord& roll) {
  const proof::RollOpening& opening = roll.opening();
  Page page = roll_page(roll);
  // The last block has the time and the commitment, which are left to the site and the proof.
  page.blocks.pop_back();
  // The first is the purpose, which goes into the title here.
  if (!opening.purpose.empty()) page.blocks.erase(page.blocks.begin());
  const bool has_purpose = !opening.purpose.empty() && opening.purpose != opening.expression;
  Message result = message_of(
      page::Line(page::Run{page.title, {}, poster.public_address(club::roll_address(opening.number))}) +
      Text(". ") + page::strong(opening.who) + Text(has_purpose ? ": " + opening.purpose : ""));
  for (const page::Block& block : page.blocks) result.page.add(page::step(block.line, block.lines));
  return result;
}

Message challenge_card(Poster& poster, const club::Challenge& challenge, const club::ChatPlace& place) {
  const club::ChallengeStanding standing = club::standing_of(poster.club, challenge);
  Message card{.page = {message("members.challenge_number", challenge.id) + ". " + challenge.challenger.name +
                        " — " + challenge.opponent.name},
               .command = "challenge",
               .answers = Document::table({{"id", challenge.id}, {"renewals", challenge.renewals}})};
  const bool is_open = challenge.state == club::Challenge::State::open;
  if (is_open && standing.rules) card.page.add(page::paragraph(title_of(*standing.rules)));
  if (is_open) card.page.add(page::table({}, club::terms_rows(challenge, standing)));
  if (is_open) add_blocks(card.page, club::challenge_words(challenge));
  if (!is_open || !standing.obstacle.empty())
    card.page.add(
        page::paragraph(standing.obstacle.empty() ? club::state_in_words(challenge) : standing.obstacle));

  const bool is_challengers = standing.is_overturned || challenge.state == club::Challenge::State::declined;
  const std::int64_t next = (is_challengers ? challenge.challenger : challenge.opponent).character;
  card.page.add(page::step(mentions_of(poster.club, club::accounts_moving(poster.club, next), place)));
  if (!is_open) return card;
  if (standing.is_overturned) {
    card.options = {option_of(message("chat.renew"), "verb", "renew")};
  } else {
    card.options = {option_of(message("site.accept"), "verb", "accept"),
                    option_of(message("site.decline"), "verb", "decline")};
  }
  card.options.push_back(option_of(message("chat.withdraw"), "verb", "withdraw"));
  return card;
}

Message application_card(Poster& poster, const club::Application& application, const club::ChatPlace& place) {
  Message card{.page = {message("chat.application", application.player)},
               .options = {option_of(message("joining.approve"), "verb", "approve"),
                           option_of(message("chat.send_back"), "verb", "return")},
               .command = "application",
               .answers = Document::table({{"id", application.id}})};
  const club::Rules rules = club::find_rules(poster.club, application.rules);
  card.page.add(page::heading(application.name()));
  add_blocks(card.page, club::sheet_blocks(*rules, {.sheet = application.sheet}));
  card.page.add(page::paragraph(message("chat.awaits_keeper")));
  card.page.add(page::step(mentions_of(poster.club, club::accounts_of_keepers(poster.club), place)));
  return card;
}

}  // namespace sekundant::chat
