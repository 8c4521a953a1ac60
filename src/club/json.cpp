#include "club/json.h"

#include "input/fields.h"
#include "proof/crypto.h"
#include "protocol/report.h"

namespace sekundant::club {

Document json_of(Club& club, const Character& character) {
  const Rules rules = rules_of(club, character);
  Document sheet = Document::table();
  for (const Field& field : rules->sheet) {
    if (field.preset.given || character.sheet.find(field.id) != nullptr)
      sheet.set(field.id, document_of({*rules}, field, field.preset));
  }
  for (const auto& [key, value] : character.sheet.members()) sheet.set(key, value);
  return Document::table({{"id", character.id},
                          {"name", character.name},
                          {"rules", character.rules},
                          {"status", id_of(character.status)},
                          {"sheet", sheet},
                          {"fight", character.fight},
                          {"fights", character.fights},
                          {"wins", character.wins},
                          {"draws", character.draws()},
                          {"losses", character.losses}});
}

Document json_of(const Change& change, Language language) {
  return Document::table({{"id", change.id},
                          {"time", change.time},
                          {"kind", change.kind},
                          {"text", change.words.in(language)},
                          {"reason", change.reason},
                          {"character", change.character},
                          {"fight", change.fight},
                          {"details", change.details}});
}

Document json_of(const FightSummary& fight) {
  Document fighters = Document::list();
  for (const FightSummary::Fighter& fighter : fight.fighters)
    fighters.push(
        Document::table({{"character", fighter.character}, {"name", fighter.name}, {"side", fighter.side}}));
  return Document::table({{"id", fight.id},
                          {"rules", fight.rules},
                          {"date", fight.date.iso()},
                          {"state", proof::id_of(fight.stage)},
                          {"winner", fight.winner},
                          {"entries", fight.entries},
                          {"deadline", fight.deadline},
                          {"fighters", fighters}});
}

Document json_of(const proof::RollRecord& roll) {
  const proof::RollOpening& opening = roll.opening();
  return Document::table({{"id", opening.number},
                          {"state", roll.body()["result"]["state"]},
                          {"who", opening.who},
                          {"purpose", opening.purpose},
                          {"expression", opening.expression},
                          {"total", roll.outcome() ? Document(roll.outcome()->total) : Document()},
                          {"dice", Document::list(roll.entry()["dice"].items())},
                          {"commitment", roll.commitment()},
                          {"fingerprint", proof::fingerprint_of(opening.club)}});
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
  const std::vector<std::string> silent = fight.without_phrase();
  json.set("without_phrase", Document::list({silent.begin(), silent.end()}));
  json.set("entries", fight.entries().size()).set("mode", fight.opening().sealed ? "sealed" : "open");
  json.set("commitment", fight.commitment()).set("fingerprint", proof::fingerprint_of(fight.opening().club));
  return json;
}

}  // namespace sekundant::club
