// The entries that roll nothing, and what a record says of its state.
#include "tools/proof/fight_record.h"

#include <algorithm>
#include <stdexcept>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/typed/typed.h"
#include "tools/fight_file/stored.h"
#include "tools/proof/crypto.h"

namespace sekundant::proof {
namespace {

Text why_not_now(Stage stage) {
  switch (stage) {
    case Stage::open: return message("proof.not_started");
    case Stage::waiting: return message("proof.already_started");
    case Stage::over: return message("proof.is_over");
    case Stage::halted: return message("proof.is_halted");
    case Stage::abandoned: break;
  }
  return message("proof.is_abandoned");
}

}  // namespace

std::string_view id_of(Stage stage) {
  constexpr std::array<std::string_view, 5> ids{"open", "waiting", "over", "halted", "abandoned"};
  return ids[static_cast<std::size_t>(stage)];
}

FightRecord::FightRecord(Opening opening, const std::shared_ptr<const Program>& program)
    : opening_(std::move(opening)),
      commitments_{digest_of(opening_.document())},
      referee_(program, stored_lineup(*program, opening_.lineup)),
      chains_(opening_.succession.scheme, opening_.anchors, commitment()),
      last_time_(opening_.time) {
  if (program->language != opening_.language_version())
    throw std::logic_error("A fight's rules were compiled under another version of the language.");
  expect_same(opening_.lineup, portable(sekundant::document_of(*program, lineup())), "opening.lineup");
}

void FightRecord::expect_stage(Stage stage) const {
  if (stage_ == stage) return;
  throw refusal(stage_ == Stage::open && has_started() ? message("proof.needs_fresh_phrases")
                                                       : why_not_now(stage_));
}

// A monster's phrase would be the keeper's, who may know the secrets, and could then choose the dice.
void FightRecord::expect_player(std::optional<int> fighter) const {
  if (fighter && lineup().fighters[*fighter].is_monster())
    throw refusal(message("proof.monster_has_no_phrase", name_of(*fighter)), "phrase");
}

void FightRecord::expect_in_time(std::int64_t time) const {
  if (const auto end = deadline(); end && time >= *end)
    throw refusal(message("proof.too_late", moment_in_words(*end)));
}

Document FightRecord::new_entry(EntryKind kind, std::int64_t time) const {
  if (kind != EntryKind::clock && time < last_time_) throw refusal(message("proof.time_goes_back"));
  const bool is_about_the_record =
      kind == EntryKind::abandon || kind == EntryKind::restore || kind == EntryKind::clock;
  if (kind != EntryKind::answer && !is_about_the_record && left_move_due())
    throw refusal(message("proof.answer_was_due"));
  return std::move(Document::table().set("kind", id_of(kind)).set("time", time));
}

void FightRecord::add(Document entry) {
  last_time_ = entry["time"].whole();
  entries_.push_back(std::move(entry));
  event_counts_.push_back(referee_.events().size());
}

void FightRecord::add_seal(int fighter, const std::string& seal, std::int64_t time) {
  expect_stage(Stage::open);
  if (!opening_.sealed) throw refusal(message("proof.not_sealed_mode"));
  expect_player(fighter);
  if (!is_hex(seal)) throw Problem(message("proof.not_a_seal"), Problem::Kind::bad_input, "seal");
  if (seals_.contains(fighter)) throw refusal(message("proof.sealed_already", name_of(fighter)));
  for (const auto& [other, theirs] : seals_) {
    if (theirs == seal) throw refusal(message("proof.same_seal", name_of(other)), "seal");
  }
  add(new_entry(EntryKind::seal, time).set("fighter", name_of(fighter)).set("seal", seal));
  seals_[fighter] = seal;
}

void FightRecord::add_phrase(const Phrase& phrase, std::int64_t time) {
  add_tidy_phrase({phrase.fighter, typed_text(phrase.text, "phrase")}, time);
}

void FightRecord::add_tidy_phrase(Phrase given, std::int64_t time) {
  expect_stage(Stage::open);
  expect_player(given.fighter);
  if (given.text.empty()) throw Problem(message("proof.empty_phrase"), Problem::Kind::bad_input, "phrase");
  if (std::ssize(phrases_) >= most_fighters) throw refusal(message("proof.too_many_phrases", most_fighters));
  if (opening_.sealed) {
    if (awaits_seals()) throw refusal(message("proof.seals_awaited", awaited_names()));
    const std::string seal = seal_of(commitment(), given.text);
    const auto owner = std::ranges::find_if(seals_, [&](const auto& pair) { return pair.second == seal; });
    if (owner == seals_.end() || owner->first != given.fighter.value_or(owner->first))
      throw refusal(message("proof.breaks_no_seal", excerpt(given.text)), "phrase");
    given.fighter = owner->first;
  }
  if (given.fighter && has_phrase(*given.fighter))
    throw refusal(message("proof.phrase_given_already", name_of(*given.fighter)), "phrase");
  Document entry = new_entry(EntryKind::phrase, time);
  if (given.fighter) entry.set("fighter", name_of(*given.fighter));
  add(entry.set("phrase", given.text));
  phrases_.push_back(std::move(given));
}

void FightRecord::add_secret(int fighter, const std::string& hash, std::int64_t time) {
  expect_stage(Stage::waiting);
  expect_in_time(time);
  if (!is_at_secret_choice() || std::ranges::count(awaited(), fighter) == 0)
    throw refusal(message("proof.no_secret_awaited", name_of(fighter)));
  add(new_entry(EntryKind::secret, time).set("fighter", name_of(fighter)).set("hash", hash));
  secret_hashes_[fighter] = hash;
}

void FightRecord::abandon(const std::string& reason, std::int64_t time) {
  abandon_for_tidy_reason(typed_text(reason, "reason"), time);
}

void FightRecord::abandon_for_tidy_reason(const std::string& reason, std::int64_t time) {
  if (stage_ == Stage::over || stage_ == Stage::abandoned) throw refusal(why_not_now(stage_));
  if (reason.empty()) throw Problem(message("proof.needs_reason"), Problem::Kind::bad_input, "reason");
  add(new_entry(EntryKind::abandon, time).set("reason", reason));
  stage_ = Stage::abandoned;
}

void FightRecord::note_restore(const Anchors& anchors, std::optional<std::int64_t> lost, std::int64_t time) {
  Document entry = new_entry(EntryKind::restore, time)
                       .set("anchor", anchors.fighters)
                       .set("keeper_anchor", anchors.keeper);
  if (lost) entry.set("lost", *lost);
  commitments_.push_back(with_entry(commitment(), entry));
  add(std::move(entry));
  chains_ = Chains(newest_scheme, anchors, commitment());
  seals_.clear();
  phrases_.clear();
  secret_hashes_.clear();
  if (stage_ == Stage::waiting) stage_ = Stage::open;
}

void FightRecord::note_clock(std::int64_t time) {
  if (time >= last_time_ || time < opening_.time) throw refusal(message("proof.malformed", "time"));
  add(new_entry(EntryKind::clock, time));
  clock_.set_back(time);
}

std::vector<int> FightRecord::awaited() const {
  if (stage_ == Stage::open) return unready();
  if (stage_ != Stage::waiting) return {};
  std::vector<int> fighters = referee_.awaited();
  std::erase_if(fighters, [&](int fighter) { return secret_hashes_.contains(fighter); });
  return fighters;
}

std::vector<int> FightRecord::players() const {
  std::vector<int> fighters;
  for (int fighter = 0; fighter < std::ssize(lineup().fighters); ++fighter) {
    if (!lineup().fighters[fighter].is_monster()) fighters.push_back(fighter);
  }
  return fighters;
}

std::vector<int> FightRecord::unready() const {
  std::vector<int> fighters = players();
  const bool wants_seals = awaits_seals();
  std::erase_if(fighters,
                [&](int fighter) { return wants_seals ? seals_.contains(fighter) : has_phrase(fighter); });
  return fighters;
}

Text FightRecord::names_of(const std::vector<int>& fighters) const {
  std::vector<Text> names;
  names.reserve(fighters.size());
  for (const int fighter : fighters) names.emplace_back(name_of(fighter));
  return join(names);
}

bool FightRecord::has_phrase(int fighter) const {
  return std::ranges::count(phrases_, fighter, &Phrase::fighter) > 0;
}

std::optional<Deadline> FightRecord::time_limit() const {
  if (stage_ != Stage::waiting || referee_.choice() == nullptr) return std::nullopt;
  return clock_.deadline(opening_, *referee_.choice());
}

std::optional<std::int64_t> FightRecord::deadline() const {
  const auto limit = time_limit();
  return limit ? std::optional(limit->moment) : std::nullopt;
}

bool FightRecord::deadline_ends_round() const { return time_limit().value_or(Deadline()).ends_round; }

bool FightRecord::is_at_secret_choice() const {
  return stage_ == Stage::waiting && referee_.choice() != nullptr &&
         referee_.choice()->kind == Choice::Kind::secret;
}

Document FightRecord::result() const {
  Document result = Document::table({{"state", id_of(stage_)}});
  if (!has_protocol()) return result;
  if (const auto winner = referee_.winner()) result.set("winner", sides_of(lineup())[*winner]);
  Document fighters = Document::list();
  for (int fighter = 0; fighter < std::ssize(lineup().fighters); ++fighter) {
    Document pools = Document::table();
    const std::vector<Event::Reading> readings = referee_.pools_of(fighter);
    for (std::size_t i = 0; i < readings.size(); ++i) {
      if (readings[i].meaning == Meaning::number)
        pools.set(program().pools[i].id, readings[i].number.to_string());
    }
    const auto status = static_cast<std::size_t>(referee_.machine().status_of(fighter));
    fighters.push(Document::table(
        {{"name", name_of(fighter)}, {"status", program().words[status]}, {"end", std::move(pools)}}));
  }
  return result.set("fighters", portable(std::move(fighters)));
}

Document FightRecord::body() const {
  Document body = Document::table({{"commitment", commitments_.front()}, {"opening", opening_.document()}});
  body.set("entries", Document::list(entries_)).set("result", result()).set("rules", pinned_rules(program()));
  return body;
}

}  // namespace sekundant::proof
