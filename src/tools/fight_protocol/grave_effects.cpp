#include "tools/fight_protocol/grave_effects.h"

#include "base/text/message.h"
#include "engine/dice/sources.h"
#include "tools/fight_file/fields.h"

namespace sekundant {

Text grave_effects(const Referee& before, const Declaration& declaration) {
  if (!declaration.correction) return {};
  Referee after = before;
  SeededDice dice("trial");
  after.declare(declaration, dice);
  std::vector<Text> effects;
  for (int fighter = 0; fighter < before.machine().fighter_count(); ++fighter) {
    const Status status = after.machine().status_of(fighter);
    if (status == Status::standing || status == before.machine().status_of(fighter)) continue;
    effects.push_back(message(status == Status::dead ? "site.correction_kills" : "site.correction_takes_out",
                              before.lineup().fighters[fighter].name));
  }
  if (after.is_over() && !before.is_over()) effects.push_back(message("site.correction_ends"));
  if (effects.empty()) return {};
  const Correction& correction = *declaration.correction;
  const Field& field = before.program().correctable[correction.field];
  return message("site.correction_is_grave", before.program().lexicon.label(field.id),
                 before.scene().value_of(field, correction.target).text,
                 value_in_words({before.program(), before.lineup().fighters}, field, correction.value),
                 join(effects, " "));
}

}  // namespace sekundant
