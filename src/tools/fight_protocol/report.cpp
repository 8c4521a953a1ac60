#include "tools/fight_protocol/report.h"

#include <array>

#include "tools/fight_file/stored.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/fight_protocol/wording.h"

namespace sekundant {
namespace {

Document pools_report(const Program& program, const std::vector<Pool>& pools,
                      const std::vector<Event::Reading>& values) {
  Document table = Document::table();
  for (std::size_t index = 0; index < pools.size(); ++index)
    table.set(pools[index].id, document_of(program, values[index]));
  return table;
}

Document event_report(const Referee& referee, const Event& event, Language language) {
  constexpr std::array kinds{"begin",  "round",      "move",   "pass", "say",     "sum",    "change",
                             "status", "correction", "finish", "keep", "arrival", "effect", "item"};
  static_assert(kinds.size() == static_cast<std::size_t>(Event::Kind::item) + 1);
  Document report;
  report.set("type", kinds[static_cast<std::size_t>(event.kind)]);
  if (event.fighter >= 0) report.set("fighter", referee.lineup().fighters[event.fighter].name);
  if (!event.name.empty()) report.set("name", event.name);
  if (!event.item.empty()) report.set("item", event.item.in(Language::en));
  if (event.before.meaning != Meaning::nothing)
    report.set("before", document_of(referee.program(), event.before));
  if (event.value.meaning != Meaning::nothing)
    report.set("value", document_of(referee.program(), event.value));
  if (!event.dice.empty()) report.set("dice", document_of(event.dice));
  if (event.by_tactic) report.set("by_tactic", true);
  if (event.lapsed) report.set("lapsed", true);
  if (event.in_advance) report.set("in_advance", true);
  if (!event.description.empty()) report.set("description", event.description);
  if (const Text text = wording_of(referee, event); !text.empty()) report.set("text", text.in(language));
  return report;
}

Document effects_report(const Referee& referee, int fighter) {
  Document effects = Document::list();
  for (const auto& [effect, strength, turns] : referee.scene().effects_on(fighter)) {
    effects.push(Document::table({{"id", referee.program().effects[effect].id},
                                  {"strength", strength},
                                  {"turns", turns == endless ? Document() : Document(turns)}}));
  }
  return effects;
}

Document awaited_report(const Referee& referee) {
  Document awaited = Document::list();
  for (const int fighter : referee.awaited()) awaited.push(referee.lineup().fighters[fighter].name);
  return awaited;
}

}  // namespace

Document document_of(const Program& program, const Event::Reading& reading) {
  switch (reading.meaning) {
    case Meaning::number: return reading.number;
    case Meaning::yes_no: return !reading.number.is_zero();
    case Meaning::date: return Date{reading.number.numerator()}.iso();
    default: break;
  }
  if (reading.number < 0) return nullptr;
  return reading.meaning == Meaning::word ? program.words[reading.number.index()]
                                          : reading.text.in(Language::en);
}

Document fight_report(const Referee& referee, Language language, std::size_t first_event) {
  const Program& program = referee.program();
  Document report;
  report.set("rules", program.name);
  report.set("state", referee.is_over() ? "over" : "waiting");
  report.set("winner",
             referee.winner() ? Document(sides_of(referee.lineup())[*referee.winner()]) : Document());
  report.set("outcome", outcome_of(referee).in(language));
  report.set("awaited", awaited_report(referee));
  if (referee.reached_limit()) report.set("reason", "limit");

  Document settings = Document::table();
  for (const Field& field : program.settings) {
    settings.set(field.id, document_of(program, referee.scene().read({field.slot, meaning_of(field)})));
  }
  report.set("settings", std::move(settings));

  // A solo lineup works out only the values that its move needs, so its pools are not reported.
  const std::vector<Pool> pools = referee.lineup().is_solo ? std::vector<Pool>() : program.pools;
  Document fighters = Document::list();
  for (int fighter = 0; const Sheet& sheet : referee.lineup().fighters) {
    fighters.push(
        Document::table({{"name", sheet.name},
                         {"side", sheet.side},
                         {"status", program.words[static_cast<int>(referee.machine().status_of(fighter))]},
                         {"start", pools_report(program, pools, referee.starting_pools()[fighter])},
                         {"end", pools_report(program, pools, referee.pools_of(fighter))}}));
    if (!program.effects.empty()) fighters.items().back().set("effects", effects_report(referee, fighter));
    if (Document kept = kept_values(referee, fighter); !kept.members().empty())
      fighters.items().back().set("kept", std::move(kept));
    if (referee.offers_peace(fighter)) fighters.items().back().set("offers_peace", true);
    ++fighter;
  }
  report.set("fighters", std::move(fighters));
  if (!program.shared_pools.empty() && !referee.lineup().is_solo) {
    report.set("shared",
               Document::table(
                   {{"start", pools_report(program, program.shared_pools, referee.starting_shared_pools())},
                    {"end", pools_report(program, program.shared_pools, referee.shared_pools())}}));
  }
  report.set("dice", document_of(referee.dice()));
  Document events = Document::list();
  for (std::size_t index = first_event; index < referee.events().size(); ++index) {
    events.push(event_report(referee, referee.events()[index], language));
  }
  report.set("events", std::move(events));
  return report;
}

}  // namespace sekundant
