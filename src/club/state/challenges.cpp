#include "club/state/challenges.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/state/characters.h"
#include "club/state/profile.h"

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
    const auto state = std::ranges::find(challenge_states, row[2].text()) - challenge_states.begin();
    if (state == std::ssize(challenge_states)) throw club.database().damaged(row[2].text());
    found.push_back({row[0].whole(), row[1].whole(), static_cast<Challenge::State>(state),
                     party(row[3], terms["challenger"]), party(row[4], terms["opponent"]),
                     terms["rules"].text(), terms["settings"], terms["sealed"].is_true(),
                     terms["move_seconds"].number().value_or(0).numerator(), row[6].maybe_whole()});
  }
  return found;
}

void say(Challenge::Party& party, const std::string& second, const std::string& words) {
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
      throw Problem(message("members.other_rules", one.name, rules->lexicon.sentence(rules->title)),
                    Problem::Kind::refused);
    Document table = Document::table({{"name", one.name}});
    if (knows_seconds) table.set("this_fight", Document::table({{"second", party->second}}));
    fighters.push(std::move(table));
  }
  return {rules, Document::table({{"settings", challenge.settings}, {"fighter", fighters}}), challenge.sealed,
          challenge.move_seconds};
}

Document stored_terms(const Challenge& challenge) {
  Document terms = challenge.document();
  for (const char* column : {"id", "time", "state", "fight"}) terms.take(column);
  return terms;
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
  club.database().transaction([&] {
    challenge = load_challenge(club, id);
    if (challenge.state == state) return;
    if (challenge.state != Challenge::State::open)
      throw Problem(message("members.challenge_closed"), Problem::Kind::refused);
    challenge.state = state;
    change(challenge);
    club.database().run("UPDATE challenges SET state = ?, terms = ?, fight = ? WHERE id = ?",
                        {id_of(state), stored_terms(challenge).json(), challenge.fight, id});
    audit_challenge(club, challenge, key);
  });
  return challenge;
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
                          {"fight", fight}});
}

Challenge make_challenge(Club& club, Challenge draft, const std::string& request) {
  Database& database = club.database();
  const std::int64_t challenger = draft.challenger.character;
  const std::int64_t opponent = draft.opponent.character;
  if (challenger == opponent)
    throw Problem(message("members.self_challenge"), Problem::Kind::bad_input, "opponent");
  const std::int64_t id =
      once(club, "challenge " + std::to_string(challenger), request, draft.document(), [&] {
        const Rules rules = find_rules(club, draft.rules);
        draft.rules = rules->name;
        draft.settings = rulings(club, *rules).settings_with(*rules, draft.settings, false);
        say(draft.challenger, draft.challenger.second, draft.challenger.words);
        draft.opponent = {opponent};
        const Terms terms = terms_of(club, draft);
        // Opening it and undoing that leaves no rule of the club unchecked.
        database.rehearse([&] { open_fight(club, terms); });

        const auto standing = challenges_where(club, "state = 'open' AND challenger = ?", {challenger});
        if (std::ranges::count(standing, opponent,
                               [](const Challenge& one) { return one.opponent.character; }) > 0)
          throw Problem(message("members.challenged_already"), Problem::Kind::refused, "opponent");
        if (std::ssize(standing) >= most_open_challenges)
          throw Problem(message("members.too_many_challenges", most_open_challenges), Problem::Kind::refused);
        const std::int64_t made = database.run(
            "INSERT INTO challenges (time, state, challenger, opponent, terms) VALUES (?, 'open', ?, ?, ?)",
            {club.now(), challenger, opponent, stored_terms(draft).json()});
        audit_challenge(club, load_challenge(club, made), "members.challenged");
        return made;
      });
  return load_challenge(club, id);
}

Challenge accept_challenge(Club& club, std::int64_t id, const std::string& second, const std::string& words) {
  return close_challenge(club, id, Challenge::State::accepted, "members.accepted", [&](Challenge& challenge) {
    say(challenge.opponent, second, words);
    challenge.fight = open_fight(club, terms_of(club, challenge)).id;
  });
}

Challenge decline_challenge(Club& club, std::int64_t id, const std::string& words) {
  return close_challenge(club, id, Challenge::State::declined, "members.declined",
                         [&](Challenge& challenge) { say(challenge.opponent, "", words); });
}

Challenge withdraw_challenge(Club& club, std::int64_t id) {
  return close_challenge(club, id, Challenge::State::withdrawn, "members.withdrawn", [](Challenge&) {});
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
  std::vector<Challenge> found = challenges_where(club, "fight = ?", {fight});
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

Fight give_phrase_and_start(Club& club, std::int64_t id, const std::string& fighter,
                            const std::string& phrase, const Guard& guard) {
  std::optional<Fight> fight;
  club.database().transaction([&] {
    fight = give_phrase(club, id, fighter, phrase, guard);
    if (fight->record.stage() == proof::Stage::open && fight->record.awaited().empty())
      fight = start_fight(club, id, {});
  });
  return std::move(*fight);
}

}  // namespace sekundant::club
