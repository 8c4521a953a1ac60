#include "club/state/challenges.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/state/availability.h"
#include "club/state/characters.h"
#include "club/state/feed.h"
#include "club/state/profile.h"
#include "club/storage/database.h"

namespace sekundant::club {
namespace {

constexpr std::array<std::string_view, 4> challenge_states{"open", "accepted", "declined", "withdrawn"};

std::string_view id_of(Challenge::State state) { return challenge_states[static_cast<std::size_t>(state)]; }

std::vector<Challenge> challenges_where(Club& club, const std::string& condition, const SqlRow& values = {}) {
  std::vector<Challenge> found;
  for (const SqlRow& row : club.database().query(
           "SELECT id, time, state, challenger, opponent, terms, fight FROM challenges WHERE " + condition,
           values)) {
    const Document terms = club.database().stored(row[5]);
    const auto party = [&](const SqlValue& id, const Document& said) {
      return Challenge::Party{id.whole(), character(club, id.whole()).name, said["second"].text(),
                              said["words"].text()};
    };
    found.push_back({row[0].whole(), row[1].whole(),
                     club.database().stored_enum<Challenge::State>(row[2], challenge_states),
                     party(row[3], terms["challenger"]), party(row[4], terms["opponent"]),
                     terms["rules"].text(), terms["settings"], terms["sealed"].is_true(),
                     terms["move_seconds"].whole(), row[6].maybe_whole(), terms["renewals"].whole(),
                     stored_words(terms["cause"]), terms["round_seconds"].whole()});
  }
  return found;
}

void set_words(Challenge::Party& party, const std::string& second, const std::string& words) {
  party.second =
      InputPlace().within({}, "second").blame([&] { return trim(second).empty() ? "" : typed_name(second); });
  party.words = typed_text(words, "words");
}

// Rules that know of seconds have a text on the sheet by that name.
Terms terms_of(Club& club, const Challenge& challenge) {
  const Rules rules = find_rules(club, challenge.rules);
  const bool knows_seconds = std::ranges::any_of(rules->sheet, [](const Field& field) {
    return field.id == "second" && field.kind == Field::Kind::text;
  });
  Document fighters = Document::list();
  for (const Challenge::Party* party : {&challenge.challenger, &challenge.opponent}) {
    const Character one = character(club, party->character);
    if (one.kind != kind_of(*rules))
      throw Problem(message("members.other_rules", one.name, title_of(*rules)), Problem::Kind::refused);
    Document table = Document::table({{"name", one.name}});
    if (knows_seconds) table.set("this_fight", Document::table({{"second", party->second}}));
    fighters.push(std::move(table));
  }
  return {.rules = rules,
          .fight = Document::table({{"settings", challenge.settings}, {"fighter", fighters}}),
          .sealed = challenge.sealed,
          .move_seconds = challenge.move_seconds,
          .round_seconds = challenge.round_seconds};
}

// It opens the fight and undoes that, which leaves no rule of the club unchecked.
void expect_fight_possible(Club& club, const Challenge& challenge) {
  club.database().rehearse([&] { open_fight(club, terms_of(club, challenge)); });
}

Document stored_terms(const Challenge& challenge) {
  Document terms = challenge.document();
  for (const char* column : {"id", "time", "state", "fight"}) terms.take(column);
  if (!challenge.cause.empty()) terms.set("cause", words_to_store(challenge.cause));
  return terms;
}

void store_challenge(Club& club, const Challenge& challenge) {
  club.database().run(
      "UPDATE challenges SET state = ?, terms = ?, fight = ? WHERE id = ?",
      {id_of(challenge.state), stored_terms(challenge).json(), challenge.fight, challenge.id});
}

void expect_unanswered(const Challenge& challenge) {
  if (challenge.state != Challenge::State::open)
    throw Problem(message("members.challenge_closed"), Problem::Kind::refused);
}

void announce_to_party(Club& club, FeedEvent::Kind kind, const Challenge& challenge,
                       const Challenge::Party& party) {
  announce(club, {.kind = kind, .character = party.character, .challenge = challenge.id});
}

void audit_challenge(Club& club, const Challenge& challenge, std::string_view key) {
  note_change(club,
              {.kind = "challenge",
               .words = message(key, challenge.challenger.name, challenge.opponent.name),
               .fight = challenge.fight,
               .details = Document::table({{"challenge", challenge.id}, {"state", id_of(challenge.state)}})});
}

Challenge close_challenge(Club& club, std::int64_t id, Challenge::State state, std::string_view key,
                          const std::function<void(Challenge&)>& change) {
  Challenge challenge;
  club.transaction([&] {
    challenge = load_challenge(club, id);
    if (challenge.state == state) return;
    expect_unanswered(challenge);
    change(challenge);
    challenge.state = state;
    store_challenge(club, challenge);
    audit_challenge(club, challenge, key);
  });
  return challenge;
}

// Empty if both can fight now. It names one who is dead or retired rather than one who is only busy.
Text why_either_is_away(Club& club, const Character& first, const Character& second, const Program& program) {
  const bool is_first =
      first.status != Life::standing || (second.status == Life::standing && is_busy(club, first, program));
  return why_unavailable(club, is_first ? first : second, program);
}

// Empty if the fight could be opened, now or once another has ended.
Text why_impossible(Club& club, Challenge challenge) {
  const Character first = character(club, challenge.challenger.character);
  const Character second = character(club, challenge.opponent.character);
  for (const Character* one : {&first, &second}) {
    if (one->status != Life::standing) return why_out_of_ranks(*one);
  }
  const ChallengeStanding standing = standing_of(club, challenge);
  if (!standing.rules || is_busy(club, first, *standing.rules) || is_busy(club, second, *standing.rules))
    return {};
  challenge.settings = standing.settings;
  try {
    expect_fight_possible(club, challenge);
  } catch (const Problem& problem) {
    return problem.text;
  }
  return {};
}

}  // namespace

Document Challenge::document() const {
  const auto of_party = [](const Party& party) {
    return Document::table({{"character", party.character},
                            {"name", party.name},
                            {"second", party.second},
                            {"words", party.words}});
  };
  return Document::table({{"id", id},
                          {"time", time},
                          {"state", id_of(state)},
                          {"challenger", of_party(challenger)},
                          {"opponent", of_party(opponent)},
                          {"rules", rules},
                          {"settings", settings},
                          {"sealed", sealed},
                          {"move_seconds", move_seconds},
                          {"round_seconds", round_seconds},
                          {"fight", fight},
                          {"renewals", renewals}});
}

Text why_no_challenges(const Program& program) {
  const auto needed = std::ranges::find_if(
      program.sheet, [](const Field& field) { return field.for_one_fight && field.required; });
  return needed == program.sheet.end() ? Text()
                                       : message("members.no_challenges", program.lexicon.label(needed->id));
}

Challenge make_challenge(Club& club, Challenge draft, const std::string& request) {
  Database& database = club.database();
  const std::int64_t challenger = draft.challenger.character;
  const std::int64_t opponent = draft.opponent.character;
  if (challenger == opponent)
    throw Problem(message("members.self_challenge"), Problem::Kind::bad_input, "opponent");
  Document asked = draft.document();
  // The first release had no such keys, and the requests that it stored must keep their hashes.
  asked.take("renewals");
  if (draft.round_seconds == 0) asked.take("round_seconds");
  const Receipt receipt = once(club, "challenge " + std::to_string(challenger), request, asked, [&] {
    const Rules rules = find_rules(club, draft.rules);
    draft.rules = rules->name;
    if (const Text why = why_no_challenges(*rules); !why.empty())
      throw Problem(why, Problem::Kind::refused, "rules");
    draft.settings = rulings(club, *rules).settings_with(*rules, draft.settings);
    set_words(draft.challenger, draft.challenger.second, draft.challenger.words);
    draft.opponent = {opponent};
    expect_fight_possible(club, draft);

    const auto waiting = challenges_where(club, "state = 'open' AND challenger = ?", {challenger});
    if (std::ranges::any_of(waiting,
                            [&](const Challenge& one) { return one.opponent.character == opponent; }))
      throw Problem(message("members.challenged_already"), Problem::Kind::refused, "opponent");
    if (std::ssize(waiting) >= most_open_challenges)
      throw Problem(message("members.too_many_challenges", most_open_challenges), Problem::Kind::refused);
    const std::int64_t made = database.run(
        "INSERT INTO challenges (time, state, challenger, opponent, terms) VALUES (?, 'open', ?, ?, ?)",
        {club.now(), challenger, opponent, stored_terms(draft).json()});
    const Challenge stored = load_challenge(club, made);
    audit_challenge(club, stored, "members.challenged");
    announce_to_party(club, FeedEvent::Kind::challenged, stored, stored.opponent);
    return Receipt{made};
  });
  return load_challenge(club, receipt.number);
}

Challenge accept_challenge(Club& club, std::int64_t id, const std::string& second, const std::string& words,
                           std::optional<std::int64_t> renewals) {
  return close_challenge(club, id, Challenge::State::accepted, "members.accepted", [&](Challenge& challenge) {
    const ChallengeStanding standing = standing_of(club, challenge);
    if (!standing.obstacle.empty()) throw Problem(standing.obstacle, Problem::Kind::refused);
    if (renewals && *renewals != challenge.renewals)
      throw Problem(message("members.terms_changed"), Problem::Kind::refused);
    challenge.settings = standing.settings;
    set_words(challenge.opponent, second, words);
    const Fight fight = open_fight(club, terms_of(club, challenge));
    start_ready_clock(club, fight);
    challenge.fight = fight.id;
  });
}

Challenge renew_challenge(Club& club, std::int64_t id) {
  Challenge challenge;
  club.transaction([&] {
    challenge = load_challenge(club, id);
    expect_unanswered(challenge);
    const ChallengeStanding standing = standing_of(club, challenge);
    if (!standing.rules) throw Problem(standing.obstacle, Problem::Kind::refused);
    if (!standing.is_overturned) return;
    challenge.settings = standing.settings;
    ++challenge.renewals;
    expect_fight_possible(club, challenge);
    store_challenge(club, challenge);
    audit_challenge(club, challenge, "members.renewed");
    announce_to_party(club, FeedEvent::Kind::challenged, challenge, challenge.opponent);
  });
  return challenge;
}

Challenge decline_challenge(Club& club, std::int64_t id, const std::string& words) {
  return close_challenge(club, id, Challenge::State::declined, "members.declined", [&](Challenge& challenge) {
    set_words(challenge.opponent, "", words);
    announce_to_party(club, FeedEvent::Kind::declined, challenge, challenge.challenger);
  });
}

Challenge withdraw_challenge(Club& club, std::int64_t id) {
  return close_challenge(club, id, Challenge::State::withdrawn, "members.withdrawn",
                         [&](Challenge& challenge) {
                           announce_to_party(club, FeedEvent::Kind::withdrawn, challenge, challenge.opponent);
                         });
}

Challenge load_challenge(Club& club, std::int64_t id) {
  std::vector<Challenge> found = challenges_where(club, "id = ?", {id});
  if (found.empty()) throw Problem(message("members.unknown_challenge", id), Problem::Kind::not_found);
  return std::move(found.front());
}

std::vector<Challenge> open_challenges(Club& club) {
  return challenges_where(club, "state = 'open' ORDER BY id DESC");
}

std::optional<Challenge> challenge_behind(Club& club, std::int64_t fight) {
  return first_of(challenges_where(club, "fight = ?", {fight}));
}

ChallengeStanding standing_of(Club& club, const Challenge& challenge) {
  const bool is_open = challenge.state == Challenge::State::open;
  const Text closing =
      challenge.cause.empty() ? Text() : message("members.challenge_impossible", challenge.cause);
  if (!has_rules(club, challenge.rules))
    return {nullptr, challenge.settings,
            is_open ? message("members.rules_are_gone", challenge.rules) : closing};
  ChallengeStanding standing{find_rules(club, challenge.rules), challenge.settings, closing};
  if (!is_open) return standing;
  const Program& program = *standing.rules;
  standing.settings = rulings(club, program).bind(program, challenge.settings);
  std::vector<Text> changes;
  for (const Field& field : program.settings) {
    // In words, since a ruling that only spells out the default changes nothing.
    const Text agreed = setting_in_words(program, field, challenge.settings);
    const Text ruled = setting_in_words(program, field, standing.settings);
    if (agreed != ruled) changes.push_back(program.lexicon.label(field.id) + ": " + agreed + " → " + ruled);
  }
  standing.is_overturned = !changes.empty();
  standing.obstacle =
      standing.is_overturned
          ? message("members.terms_overturned", join(changes, "; "), challenge.challenger.name)
          : why_either_is_away(club, character(club, challenge.challenger.character),
                               character(club, challenge.opponent.character), program);
  return standing;
}

void close_impossible_challenges(Club& club, std::int64_t character) {
  for (const Challenge& open :
       challenges_where(club, "state = 'open' AND ? IN (challenger, opponent)", {character})) {
    const Text cause = why_impossible(club, open);
    if (cause.empty()) continue;
    close_challenge(club, open.id, Challenge::State::withdrawn, "members.withdrawn",
                    [&](Challenge& challenge) {
                      challenge.cause = cause;
                      announce_to_party(club, FeedEvent::Kind::withdrawn, challenge, challenge.challenger);
                      announce_to_party(club, FeedEvent::Kind::withdrawn, challenge, challenge.opponent);
                    });
  }
}

Rules rules_for_challenge(Club& club, const Character& challenger) {
  std::vector<Rules> fitting = rule_sets_by_use(club);
  std::erase_if(fitting, [&](const Rules& rules) { return kind_of(*rules) != challenger.kind; });
  if (fitting.empty())
    throw Problem(message("members.rules_are_missing", challenger.name, challenger.rules),
                  Problem::Kind::refused);
  const auto own = std::ranges::find(fitting, fold(challenger.rules),
                                     [](const Rules& rules) { return fold(rules->name); });
  return own == fitting.end() ? fitting.front() : *own;
}

void announce_overturned(Club& club, const std::function<void()>& change) {
  club.transaction([&] {
    const std::vector<Challenge> waiting = open_challenges(club);
    std::vector<Text> before;
    before.reserve(waiting.size());
    for (const Challenge& challenge : waiting) before.push_back(standing_of(club, challenge).obstacle);
    change();
    for (std::size_t index = 0; index < waiting.size(); ++index) {
      const ChallengeStanding standing = standing_of(club, waiting[index]);
      if (standing.is_overturned && standing.obstacle != before[index])
        announce_to_party(club, FeedEvent::Kind::overturned, waiting[index], waiting[index].challenger);
    }
  });
}

}  // namespace sekundant::club
