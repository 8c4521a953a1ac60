// A fight or a roll on the record, for programs.
#include "tools/fight_file/stored.h"
#include "tools/fight_protocol/report.h"
#include "tools/proof/crypto.h"
#include "tools/record_report/record_report.h"

namespace sekundant {
namespace {

Document left_moves_json(const proof::FightRecord& fight, proof::Advance kind, Language language) {
  const std::vector<proof::LeftMove> at_hand = fight.left_moves_at_hand();
  Document list = Document::list();
  for (int fighter = 0; fighter < std::ssize(fight.lineup().fighters); ++fighter) {
    const Document* move = fight.left_by(fighter, kind);
    if (move == nullptr) continue;
    Document objection;
    for (const proof::LeftMove& left : at_hand) {
      if (left.fighter == fighter && left.kind == kind && left.objection)
        objection = left.objection->in(language);
    }
    list.push(Document::table({{"move", *move}, {"objection", objection}}));
  }
  return list;
}

}  // namespace

Document json_of(const proof::RollRecord& roll, Language language) {
  const proof::RollOpening& opening = roll.opening();
  Document json = Document::table({{"id", opening.number},
                                   {"state", roll.state()},
                                   {"who", opening.who},
                                   {"purpose", opening.purpose},
                                   {"expression", opening.expression},
                                   {"total", roll.outcome() ? Document(roll.outcome()->total) : Document()},
                                   {"dice", Document::list(roll.entry()["dice"].items())},
                                   {"scheme", roll.scheme()},
                                   {"commitment", roll.commitment()},
                                   {"fingerprint", proof::fingerprint_of(opening.club)}});
  if (roll.outcome() && !roll.outcome()->rolls.empty()) {
    Document rolls = Document::list();
    for (const RolledExpression& one : roll.outcome()->rolls)
      rolls.push(Document::table({{"total", one.total}}));
    json.set("rolls", std::move(rolls));
  }
  if (const auto& solo = roll.solo()) {
    json.set("rules", solo->before().program().name).set("move", opening.solo->move);
    json.set("text", (roll.played() ? result_in_words(roll) : roll.fault()).in(language));
  }
  if (const auto& played = roll.played())
    json.set("kept", kept_values(*played, 0)).set("events", fight_report(*played, language)["events"]);
  return json;
}

Document json_of(const proof::FightRecord& fight, Language language, std::size_t entries_before) {
  const std::vector<Sheet>& sheets = fight.lineup().fighters;
  Document json = Document::table({{"id", fight.opening().number}, {"state", nullptr}});
  if (fight.has_protocol()) {
    Document played = fight_report(fight.referee(), language, fight.events_after(entries_before));
    for (auto& [key, value] : played.members()) json.set(key, std::move(value));
  } else {
    Document fighters = Document::list();
    for (const Sheet& sheet : sheets)
      fighters.push(Document::table({{"name", sheet.name}, {"side", sheet.side}, {"status", "standing"}}));
    json.set("winner", nullptr)
        .set("fighters", fighters)
        .set("dice", Document::list())
        .set("events", Document::list());
  }
  Document awaited = Document::list();
  for (const int fighter : fight.awaited()) awaited.push(sheets[fighter].name);
  json.set("state", proof::id_of(fight.stage())).set("awaited", awaited).set("deadline", fight.deadline());
  json.set("standing_answers", left_moves_json(fight, proof::Advance::answer, language));
  json.set("orders", left_moves_json(fight, proof::Advance::order, language));
  const proof::Start start = fight.starts().empty() ? proof::Start() : fight.starts().back();
  const auto list_of = [](const std::vector<std::string>& texts) {
    return Document::list({texts.begin(), texts.end()});
  };
  json.set("without_phrase", list_of(start.without_phrase)).set("stood_in_for", list_of(start.stood_in_for));
  json.set("scheme", fight.chains().scheme()).set("commitments", list_of(fight.commitments()));
  json.set("entries", fight.entries().size()).set("mode", fight.opening().sealed ? "sealed" : "open");
  json.set("rule_language", fight.opening().language_version());
  json.set("commitment", fight.commitment()).set("fingerprint", proof::fingerprint_of(fight.opening().club));
  return json;
}

}  // namespace sekundant
