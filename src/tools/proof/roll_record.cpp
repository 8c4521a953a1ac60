#include "tools/proof/roll_record.h"

#include "base/text/message.h"
#include "base/typed/place.h"
#include "base/typed/typed.h"
#include "tools/proof/opening.h"

namespace sekundant::proof {

Document RollOpening::document() const {
  return Document::table({{"kind", "roll"},
                          {"club", club},
                          {"number", number},
                          {"anchor", anchor},
                          {"who", who},
                          {"purpose", purpose},
                          {"expression", expression}});
}

RollRecord::RollRecord(RollOpening opening, std::int64_t time, std::string next)
    : opening_(std::move(opening)), time_(time), next_(std::move(next)) {
  opening_.who =
      InputPlace().within(message("proof.who_rolls"), "who").blame([&] { return typed_name(opening_.who); });
  InputPlace().within(message("proof.what_for"), "purpose").blame([&] {
    opening_.purpose = typed_text(opening_.purpose);
    if (opening_.purpose.empty()) throw Problem(message("input.missing"));
  });
  InputPlace().within({}, "expression").blame([&] {
    opening_.expression = typed_text(opening_.expression);
    dice_ = parse_dice(opening_.expression);
  });
}

RollRecord RollRecord::from(const Document& body) {
  const Document& opening = body["opening"];
  RollRecord record(
      {hex_at(opening, "club"), whole_at(opening, "number", 1, INT64_MAX), hex_at(opening, "anchor"),
       opening["who"].text(), opening["purpose"].text(), opening["expression"].text()},
      whole_at(body, "time", 0, latest_moment), hex_at(body, "next"));
  if (const Document& entry = body["entries"].at(0); !entry.is_null())
    record.throw_dice(entry["declared"]["phrase"].text(),
                      whole_at(entry, "time", record.time_, latest_moment), entry["link"].text());
  expect_same(body, record.body());
  return record;
}

void RollRecord::throw_dice(const std::string& phrase, std::int64_t time, const std::string& link) {
  if (is_thrown()) throw refusal(message("proof.thrown_already", opening_.number));
  const std::string text = typed_text(phrase, "phrase");
  const Document declared = Document::table({{"phrase", text}});
  ProvableDice dice = Progress{opening_.anchor, commitment()}.after(link, declared).dice();
  try {
    outcome_ = roll(dice_, dice);
  } catch (const Problem& problem) {
    if (dice.rolled().empty()) throw;
    fault_ = problem.text;
  }
  entry_ = Document::table({{"kind", "throw"},
                            {"time", time},
                            {"declared", declared},
                            {"link", link},
                            {"dice", dice.rolled_document()}});
}

Document RollRecord::body() const {
  Document entries = Document::list();
  if (is_thrown()) entries.push(entry_);
  Document result = Document::table({{"state", outcome_ ? "over" : is_thrown() ? "halted" : "open"}});
  if (outcome_) result.set("total", outcome_->total.to_string());
  return Document::table({{"commitment", commitment()},
                          {"opening", opening_.document()},
                          {"time", time_},
                          {"entries", entries},
                          {"result", result},
                          {"next", next_}});
}

}  // namespace sekundant::proof
