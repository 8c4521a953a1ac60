#include "club/state/json.h"

#include "club/state/availability.h"
#include "tools/fight_file/fields.h"

namespace sekundant::club {

Document json_of(Club& club, const Character& character) {
  const Rules rules = rules_of(club, character);
  Document sheet = Document::table();
  for (const Field& field : rules->sheet) {
    if (field.preset.given || character.sheet.find(field.id) != nullptr)
      sheet.set(field.id, document_of({*rules}, field, field.preset));
  }
  for (const auto& [key, value] : character.sheet.members()) sheet.set(key, value);
  const std::vector<std::int64_t> unfinished = unfinished_fights(club, character);
  return Document::table({{"id", character.id},
                          {"name", character.name},
                          {"rules", character.rules},
                          {"status", id_of(character.status)},
                          {"sheet", sheet},
                          {"fight", character.fight},
                          {"unfinished_fights", Document::list({unfinished.begin(), unfinished.end()})},
                          {"fights", character.fights},
                          {"wins", character.wins},
                          {"draws", character.draws()},
                          {"losses", character.losses}});
}

Document json_of(const IssuedLink& issued, const std::string& origin) {
  return issued.link.document().set("secret", issued.secret).set("url", link_address(origin, issued.secret));
}

Document json_of(const Change& change, Language language) {
  return Document::table({{"id", change.id},
                          {"time", change.time},
                          {"kind", change.kind},
                          {"text", change.words.in(language)},
                          {"reason", change.reason},
                          {"by", change.author.empty() ? Document() : Document(change.author.in(language))},
                          {"character", change.character},
                          {"fight", change.fight},
                          {"details", change.details}});
}

Document json_of(Club& club, const FeedEvent& event, Language language) {
  return Document::table({{"id", event.id},
                          {"time", event.time},
                          {"kind", id_of(event.kind)},
                          {"text", in_words(club, event).in(language)},
                          {"character", event.character},
                          {"challenge", event.challenge},
                          {"fight", event.fight},
                          {"since", event.since}});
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
                          {"deadline", fight.stage == proof::Stage::open ? std::nullopt : fight.deadline},
                          {"fighters", fighters}});
}

Document json_of(const Referee& referee, const LegalMove& legal, Language language) {
  const FieldScope scope = scope_of(referee, legal.actor);
  const Move& move = referee.program().moves[legal.move];
  Document arguments = Document::list();
  for (const Record& one : legal.arguments) arguments.push(document_of(scope, move.parameters, one));
  return Document::table({{"actor", legal.actor ? Document(scope.fighters[*legal.actor].name) : Document()},
                          {"action", move.id},
                          {"text", referee.describe(legal).in(language)},
                          {"arguments", arguments}});
}

}  // namespace sekundant::club
