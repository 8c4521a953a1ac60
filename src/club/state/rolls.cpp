#include "club/state/rolls.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/state/restores.h"
#include "club/state/rule_sets.h"
#include "club/storage/database.h"
#include "engine/dice/sources.h"
#include "tools/proof/crypto.h"

namespace sekundant::club {
namespace {

proof::RollRecord roll_in(Club& club, const SqlValue& json) {
  const Document body = club.database().stored(json);
  try {
    return proof::RollRecord::from(
        body, [&](const proof::SoloTerms& terms) { return pinned(club, terms.rules, terms.language); });
  } catch (const proof::NewerLanguage&) {
    throw;
  } catch (const Problem& problem) {
    throw club.database().damaged(problem.text);
  }
}

std::string next_roll_secret(Club& club) {
  std::string secret = club.database().value("SELECT next_roll_secret FROM keys").text();
  if (!proof::is_hex(secret)) throw club.database().damaged("keys");
  return secret;
}

// An expression that fails for any faces, such as 0d0 or d6/0, is refused before it takes a number.
void expect_rollable(const std::string& expression) {
  constexpr int trials = 8;
  for (int trial = 1;; ++trial) {
    try {
      SeededDice dice(std::to_string(trial));
      roll(parse_dice(expression), dice);
      return;
    } catch (const Problem& problem) {
      if (trial == trials) throw Problem(problem.text, Problem::Kind::bad_input, "expression");
    }
  }
}

proof::RollRecord thrown(Club& club, proof::RollRecord record, const std::string& phrase) {
  record.throw_dice(
      phrase, std::max(club.now(), record.last_time()),
      club.database().value("SELECT secret FROM rolls WHERE id = ?", {record.opening().number}).text());
  return record;
}

}  // namespace

proof::RollRecord record_roll(Club& club, proof::RollOpening opening,
                              const std::optional<std::string>& phrase, std::optional<std::int64_t> character,
                              const Rules& rules) {
  Database& database = club.database();
  const std::string secret = next_roll_secret(club);
  database.run("UPDATE keys SET next_roll_secret = ?", {proof::random_hex()});
  opening.club = club.public_key();
  opening.number = next_number(club, Series::rolls);
  opening.anchor = proof::hash_times(secret, 1);
  opening.succession = next_succession(club, Series::rolls);
  proof::RollRecord record(std::move(opening), club.now(), next_roll_anchor(club), rules);
  if (phrase) record.throw_dice(*phrase, record.time(), secret);
  database.run("INSERT INTO rolls (id, secret, body, character) VALUES (?, ?, ?, ?)",
               {record.opening().number, secret, record.stored_body().json(), character});
  return record;
}

proof::RollRecord add_roll(Club& club, const RollRequest& roll, const std::string& request) {
  expect_rollable(roll.expression);
  Document asked = Document::list({roll.who, roll.purpose, roll.expression, roll.phrase});
  if (roll.is_hidden) asked.push("hidden");
  const Receipt added = once(club, "roll by " + fold(roll.who), request, asked, [&] {
    const proof::RollOpening stated{.who = roll.who, .purpose = roll.purpose, .expression = roll.expression};
    const proof::RollRecord record =
        record_roll(club, stated, roll.is_hidden ? std::nullopt : roll.phrase, roll.character);
    const std::int64_t id = record.opening().number;
    if (roll.is_hidden) {
      club.database().run("UPDATE rolls SET hidden_body = ? WHERE id = ?",
                          {thrown(club, record, roll.phrase.value_or("")).stored_body().json(), id});
    }
    return Receipt{id};
  });
  return load_roll(club, added.number);
}

proof::RollRecord throw_roll(Club& club, std::int64_t id, const std::string& phrase,
                             const std::string& request) {
  Database& database = club.database();
  once(club, "roll " + std::to_string(id), request, phrase, [&] {
    if (hidden_roll(club, id)) throw proof::refusal(message("club.roll_is_hidden"));
    database.run("UPDATE rolls SET body = ? WHERE id = ?",
                 {thrown(club, load_roll(club, id), phrase).stored_body().json(), id});
    return Receipt{id};
  });
  return load_roll(club, id);
}

void renew_roll_secrets(Club& club) {
  Database& database = club.database();
  database.run("UPDATE keys SET next_roll_secret = ?", {proof::random_hex()});
  for (const SqlRow& row : database.query(
           "SELECT id, body FROM rolls WHERE body ->> '$.result.state' = 'open' AND hidden_body IS NULL")) {
    proof::RollRecord record = roll_in(club, row[1]);
    const std::string secret = proof::random_hex();
    record.note_restore(proof::hash_times(secret, 1), std::max(club.now(), record.last_time()));
    database.run("UPDATE rolls SET secret = ?, body = ? WHERE id = ?",
                 {secret, record.stored_body().json(), row[0]});
  }
}

proof::RollRecord load_roll(Club& club, std::int64_t id) {
  const SqlValue body = club.database().value("SELECT body FROM rolls WHERE id = ?", {id});
  if (!body.maybe_text()) throw missing_number(club, Series::rolls, id);
  return roll_in(club, body);
}

std::optional<proof::RollRecord> hidden_roll(Club& club, std::int64_t id) {
  const SqlValue body = club.database().value("SELECT hidden_body FROM rolls WHERE id = ?", {id});
  return body.maybe_text() ? std::optional(roll_in(club, body)) : std::nullopt;
}

std::vector<proof::RollRecord> hidden_rolls(Club& club, std::int64_t most) {
  std::vector<proof::RollRecord> rolls;
  for (const SqlRow& row : club.database().query(
           "SELECT hidden_body FROM rolls WHERE hidden_body IS NOT NULL ORDER BY id DESC LIMIT ?", {most}))
    rolls.push_back(roll_in(club, row[0]));
  return rolls;
}

proof::RollRecord reveal_roll(Club& club, std::int64_t id) {
  club.transaction([&] {
    load_roll(club, id);
    if (!hidden_roll(club, id)) throw proof::refusal(message("club.roll_is_not_hidden", id));
    club.database().run("UPDATE rolls SET body = hidden_body, hidden_body = NULL WHERE id = ?", {id});
    note_change(club, {.kind = "roll", .words = message("club.roll_revealed", id)});
  });
  return load_roll(club, id);
}

std::optional<std::int64_t> character_of_roll(Club& club, std::int64_t id) {
  const auto row = club.database().first("SELECT character FROM rolls WHERE id = ?", {id});
  if (!row) throw missing_number(club, Series::rolls, id);
  return row->at(0).maybe_whole();
}

std::vector<proof::RollRecord> list_rolls(Club& club, const Window& window,
                                          std::optional<std::int64_t> character) {
  std::vector<proof::RollRecord> rolls;
  for (const SqlRow& row : club.database().query("SELECT body FROM rolls WHERE id < ?1 AND (?2 IS NULL OR "
                                                 "character = ?2) ORDER BY id DESC LIMIT ?3",
                                                 {window.before, character, window.most}))
    rolls.push_back(roll_in(club, row[0]));
  return rolls;
}

Document roll_proof(Club& club, std::int64_t id) { return club.sign(load_roll(club, id).body()); }

std::string next_roll_anchor(Club& club) { return proof::hash_times(next_roll_secret(club), 1); }

}  // namespace sekundant::club
