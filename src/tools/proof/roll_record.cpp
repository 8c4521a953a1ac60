#include "tools/proof/roll_record.h"

#include "base/text/message.h"
#include "base/typed/place.h"
#include "base/typed/typed.h"
#include "tools/fight_file/stored.h"

namespace sekundant::proof {
namespace {

RollOpening tidied(RollOpening opening) {
  if (!opening.solo)
    opening.who =
        InputPlace().within(message("proof.who_rolls"), "who").blame([&] { return typed_name(opening.who); });
  InputPlace().within(message("proof.what_for"), "purpose").blame([&] {
    opening.purpose = typed_text(opening.purpose);
    if (opening.purpose.empty() && !opening.solo) throw Problem(message("input.missing"));
  });
  opening.expression = typed_text(opening.expression, "expression");
  return opening;
}

DiceExpression dice_of(const RollOpening& opening) {
  if (opening.solo) return {};
  const DiceEdition edition = opening.succession.scheme == 1 ? DiceEdition::first : DiceEdition::second;
  return InputPlace().within({}, "expression").blame([&] { return parse_dice(opening.expression, edition); });
}

}  // namespace

Document RollOpening::document() const {
  Document opening = Document::table(
      {{"kind", "roll"}, {"club", club}, {"number", number}, {"anchor", anchor}, {"who", who}});
  if (!purpose.empty()) opening.set("purpose", purpose);
  if (solo) {
    solo->write_into(opening);
  } else {
    opening.set("expression", expression);
  }
  succession.write_into(opening);
  return opening;
}

RollRecord::RollRecord(RollOpening opening, std::int64_t time, std::string next, const Rules& rules)
    : RollRecord(Tidy(), tidied(std::move(opening)), time, std::move(next), rules) {}

RollRecord::RollRecord(Tidy, RollOpening opening, std::int64_t time, std::string next, const Rules& rules)
    : opening_(std::move(opening)),
      time_(time),
      last_time_(time),
      next_(std::move(next)),
      dice_(dice_of(opening_)),
      chains_(opening_.succession.scheme, {opening_.anchor}, commitment()) {
  if (!opening_.solo) return;
  // In scheme 1 the sheet and the move would reach the dice.
  if (scheme() == 1) throw refusal(message("proof.missing_field", "opening.scheme"));
  solo_.emplace(rules, *opening_.solo);
  expect_same(opening_.who, solo_->before().lineup().fighters.front().name, "opening.who");
}

RollRecord RollRecord::from(const Document& body, const std::function<Rules(const SoloTerms&)>& rules_of) {
  const Document& opening = body["opening"];
  const auto solo = opening.find("move") == nullptr ? std::nullopt : std::optional(SoloTerms::from(opening));
  RollRecord record(Tidy(),
                    {hex_at(opening, "club"), whole_at(opening, "number", 1, INT64_MAX),
                     hex_at(opening, "anchor"), stored_name(opening, "who"), stored_text(opening, "purpose"),
                     stored_text(opening, "expression"), Succession::from(opening), solo},
                    whole_at(body, "time", 0, latest_moment), hex_at(body, "next"),
                    solo ? rules_of(*solo) : nullptr);
  if (record.opening_.purpose.empty() && !solo) throw refusal(message("proof.malformed", "purpose"));
  // A solo move never waits, since the sheet that it pins could change meanwhile.
  if (solo && (body["entries"].items().size() != 1 || body["entries"].at(0)["kind"] != "throw"))
    throw refusal(message("proof.malformed", "entries"));
  for (const Document& entry : body["entries"].items()) {
    const std::int64_t time = whole_at(entry, "time", record.last_time(), latest_moment);
    if (entry["kind"] == "restore") {
      record.note_restore(hex_at(entry, "anchor"), time);
    } else {
      record.throw_dice(Tidy(), stored_text(entry["declared"], "phrase"), time, entry["link"].text());
    }
  }
  expect_same(body, record.stored_body());
  return record;
}

void RollRecord::throw_dice(const std::string& phrase, std::int64_t time, const std::string& link) {
  throw_dice(Tidy(), typed_text(phrase, "phrase"), time, link);
}

void RollRecord::throw_dice(Tidy, const std::string& phrase, std::int64_t time, const std::string& link) {
  if (is_thrown()) throw refusal(message("proof.thrown_already", opening_.number));
  const Document declared = Document::table({{"phrase", phrase}});
  chains_.expect_next(Chain::fighters, link);
  chains_.seed(Document::list().push(phrase));
  ProvableDice dice = chains_.dice(link, declared);
  try {
    if (solo_) {
      played_ = solo_->play(dice);
    } else {
      outcome_ = roll(dice_, dice);
    }
  } catch (const Problem& problem) {
    if (dice.rolled().empty()) throw;
    fault_ = problem.text;
  }
  entry_ = Document::table({{"kind", "throw"},
                            {"time", time},
                            {"declared", declared},
                            {"link", link},
                            {"dice", document_of(dice.rolled())}});
}

void RollRecord::note_restore(const std::string& anchor, std::int64_t time) {
  if (is_thrown()) throw refusal(message("proof.thrown_already", opening_.number));
  restores_.push_back(Document::table({{"kind", "restore"}, {"time", time}, {"anchor", anchor}}));
  last_time_ = time;
  chains_ = Chains(newest_scheme, {anchor}, commitment());
}

std::string_view RollRecord::state() const {
  if (outcome_ || played_) return "over";
  return is_thrown() ? "halted" : "open";
}

Document RollRecord::body() const {
  Document whole = stored_body();
  if (solo_) whole.set("rules", pinned_rules(solo_->before().program()));
  return whole;
}

Document RollRecord::stored_body() const {
  Document entries = Document::list(restores_);
  if (is_thrown()) entries.push(entry_);
  Document result = Document::table({{"state", state()}});
  if (played_) result.set("kept", portable(kept_values(*played_, 0)));
  if (outcome_) result.set("total", outcome_->total.to_string());
  if (outcome_ && dice_.repeats) {
    Document totals = Document::list();
    for (const RolledExpression& one : outcome_->rolls) totals.push(one.total.to_string());
    result.set("totals", std::move(totals));
  }
  return Document::table({{"commitment", commitment()},
                          {"opening", opening_.document()},
                          {"time", time_},
                          {"entries", entries},
                          {"result", result},
                          {"next", next_}});
}

}  // namespace sekundant::proof
