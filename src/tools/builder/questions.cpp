#include "tools/builder/questions.h"

#include "base/text/message.h"
#include "base/text/unicode.h"

namespace sekundant::builder {
namespace {

using Kind = Question::Kind;

Section game_section() {
  return {message("builder.section.game"), {
{.id = "title", .label = message("builder.ask.title"), .preset = message("builder.preset.title")},
{.id = "about", .label = message("builder.ask.about")},
{.id = "size", .kind = Kind::choice, .label = message("builder.ask.size"), .options = {{"", message("builder.option.size.usual")}, {"duel", message("builder.option.size.duel")}}}}};
}

Section sheet_section() {
  return {message("builder.section.sheet"), {
{.id = "fields", .kind = Kind::rows, .label = message("builder.ask.fields"), .hint = message("builder.hint.fields"), .parts = {{.id = "name", .label = message("builder.ask.name")},
{.id = "kind", .kind = Kind::choice, .label = message("builder.ask.field_kind"), .options = {{"", message("builder.option.field_kind.usual")}, {"fraction", message("builder.option.field_kind.fraction")}, {"dice", message("builder.option.field_kind.dice")}, {"tick", message("builder.option.field_kind.tick")}}},
{.id = "least", .label = message("builder.ask.field_least"), .condition = "kind", .condition_answers = {"", "fraction"}},
{.id = "most", .label = message("builder.ask.field_most"), .condition = "kind", .condition_answers = {"", "fraction"}}}, .most_rows = 12},
{.id = "tables", .kind = Kind::rows, .label = message("builder.ask.tables"), .hint = message("builder.hint.tables"), .parts = {{.id = "text", .kind = Kind::lines, .label = message("builder.ask.table_text"), .hint = message("builder.hint.table_text")}}, .most_rows = 4}}};
}

Section ending_section() {
  return {message("builder.section.ending"), {
{.id = "ending", .kind = Kind::choice, .label = message("builder.ask.ending"), .options = {{"", message("builder.option.ending.usual")}, {"score", message("builder.option.ending.score")}, {"lead", message("builder.option.ending.lead")}}},
{.id = "health_name", .label = message("builder.ask.health_name"), .hint = message("builder.hint.health_name"), .preset = message("builder.preset.health_name"), .condition = "ending", .condition_answers = {""}},
{.id = "health", .label = message("builder.ask.health"), .hint = message("builder.hint.health"), .preset = "20", .condition = "ending", .condition_answers = {""}},
{.id = "fate", .kind = Kind::choice, .label = message("builder.ask.fate"), .options = {{"", message("builder.option.fate.usual")}, {"dead", message("builder.option.fate.dead")}}, .condition = "ending", .condition_answers = {""}},
{.id = "goal", .kind = Kind::number, .label = message("builder.ask.goal"), .hint = message("builder.hint.goal"), .preset = "5", .condition = "ending", .condition_answers = {"score", "lead"}},
{.id = "rounds", .kind = Kind::number, .label = message("builder.ask.rounds"), .hint = message("builder.hint.rounds")}}};
}

Section order_section() {
  return {message("builder.section.order"), {
{.id = "order", .kind = Kind::choice, .label = message("builder.ask.order"), .options = {{"", message("builder.option.order.usual")}, {"listed", message("builder.option.order.listed")}, {"initiative", message("builder.option.order.initiative")}, {"each_round", message("builder.option.order.each_round")}, {"together", message("builder.option.order.together")}, {"teams", message("builder.option.order.teams")}, {"free", message("builder.option.order.free")}}},
{.id = "initiative", .label = message("builder.ask.initiative"), .preset = message("builder.preset.initiative"), .condition = "order", .condition_answers = {"initiative", "each_round"}}}};
}

Section hit_section() {
  return {message("builder.section.hit"), {
{.id = "attack_name", .label = message("builder.ask.attack_name"), .preset = message("builder.preset.attack_name")},
{.id = "hit", .kind = Kind::choice, .label = message("builder.ask.hit"), .options = {{"", message("builder.option.hit.usual")}, {"number", message("builder.option.hit.number")}, {"under", message("builder.option.hit.under")}, {"table", message("builder.option.hit.table")}, {"pool", message("builder.option.hit.pool")}, {"always", message("builder.option.hit.always")}}},
{.id = "die", .label = message("builder.ask.die"), .preset = message("builder.preset.die"), .condition = "hit", .condition_answers = {"", "number", "under", "table"}},
{.id = "bonus", .label = message("builder.ask.bonus"), .hint = message("builder.hint.bonus"), .preset = message("builder.preset.bonus"), .condition = "hit", .condition_answers = {"", "number", "table"}},
{.id = "defence", .label = message("builder.ask.defence"), .preset = message("builder.preset.defence"), .condition = "hit", .condition_answers = {""}},
{.id = "ties", .kind = Kind::choice, .label = message("builder.ask.ties"), .options = {{"", message("builder.option.ties.usual")}, {"hit", message("builder.option.ties.hit")}}, .condition = "hit", .condition_answers = {""}},
{.id = "threshold", .label = message("builder.ask.threshold"), .hint = message("builder.hint.threshold"), .preset = message("builder.preset.threshold"), .condition = "hit", .condition_answers = {"number"}},
{.id = "chance", .label = message("builder.ask.chance"), .hint = message("builder.hint.chance"), .preset = message("builder.preset.chance"), .condition = "hit", .condition_answers = {"under"}},
{.id = "outcomes", .kind = Kind::lines, .label = message("builder.ask.outcomes"), .hint = message("builder.hint.outcomes"), .preset = message("builder.preset.outcomes"), .condition = "hit", .condition_answers = {"table"}},
{.id = "pool", .label = message("builder.ask.pool"), .preset = message("builder.preset.pool"), .condition = "hit", .condition_answers = {"pool"}},
{.id = "sides", .kind = Kind::number, .label = message("builder.ask.sides"), .preset = "6", .condition = "hit", .condition_answers = {"pool"}},
{.id = "success", .kind = Kind::number, .label = message("builder.ask.success"), .preset = "5", .condition = "hit", .condition_answers = {"pool"}},
{.id = "defence_pool", .label = message("builder.ask.defence_pool"), .hint = message("builder.hint.defence_pool"), .preset = message("builder.preset.defence_pool"), .condition = "hit", .condition_answers = {"pool"}}}};
}

Section damage_section() {
  return {message("builder.section.damage"), {
{.id = "damage", .label = message("builder.ask.damage"), .hint = message("builder.hint.damage"), .preset = message("builder.preset.damage"), .condition = "ending", .condition_answers = {""}},
{.id = "points", .label = message("builder.ask.points"), .preset = "1", .condition = "ending", .condition_answers = {"score", "lead"}},
{.id = "armour", .label = message("builder.ask.armour"), .hint = message("builder.hint.armour"), .preset = message("builder.preset.armour"), .condition = "ending", .condition_answers = {""}},
{.id = "armour_way", .kind = Kind::choice, .label = message("builder.ask.armour_way"), .options = {{"", message("builder.option.armour_way.usual")}, {"percent", message("builder.option.armour_way.percent")}}, .condition = "armour"},
{.id = "least", .kind = Kind::number, .label = message("builder.ask.least"), .preset = "1", .condition = "ending", .condition_answers = {""}},
{.id = "rounding", .kind = Kind::choice, .label = message("builder.ask.rounding"), .options = {{"", message("builder.option.rounding.usual")}, {"floor", message("builder.option.rounding.floor")}, {"ceil", message("builder.option.rounding.ceil")}, {"never", message("builder.option.rounding.never")}}},
{.id = "place_die", .label = message("builder.ask.place_die"), .hint = message("builder.hint.place_die"), .condition = "hit", .condition_answers = {"", "number", "under", "pool", "always"}},
{.id = "places", .kind = Kind::lines, .label = message("builder.ask.places"), .hint = message("builder.hint.outcomes"), .preset = message("builder.preset.places"), .condition = "place_die"}}};
}

Section luck_section() {
  return {message("builder.section.luck"), {
{.id = "crit", .label = message("builder.ask.crit"), .hint = message("builder.hint.crit"), .condition = "hit", .condition_answers = {"", "number", "under"}},
{.id = "crit_damage", .label = message("builder.ask.crit_damage"), .hint = message("builder.hint.change"), .preset = "×2", .condition = "crit"},
{.id = "fumble", .label = message("builder.ask.fumble"), .hint = message("builder.hint.fumble"), .condition = "hit", .condition_answers = {"", "number", "under"}},
{.id = "fumble_damage", .label = message("builder.ask.fumble_damage"), .hint = message("builder.hint.fumble_damage"), .condition = "fumble"},
{.id = "counter", .kind = Kind::number, .label = message("builder.ask.counter"), .hint = message("builder.hint.counter"), .condition = "hit", .condition_answers = {"", "number", "under", "pool"}},
{.id = "counter_damage", .label = message("builder.ask.counter_damage"), .hint = message("builder.hint.counter_damage"), .condition = "counter"},
{.id = "master", .kind = Kind::tick, .label = message("builder.ask.master")}}};
}

Section pool_section() {
  return {message("builder.section.pool"), {
{.id = "energy_name", .label = message("builder.ask.name"), .hint = message("builder.hint.energy_name")},
{.id = "energy", .label = message("builder.ask.health"), .preset = "10", .condition = "energy_name"},
{.id = "attack_cost", .kind = Kind::number, .label = message("builder.ask.attack_cost"), .condition = "energy_name"},
{.id = "regain", .label = message("builder.ask.regain"), .condition = "energy_name"},
{.id = "rest", .label = message("builder.ask.rest"), .hint = message("builder.hint.rest"), .condition = "energy_name"},
{.id = "collapse", .kind = Kind::tick, .label = message("builder.ask.collapse"), .condition = "energy_name"}}};
}

Section answers_section() {
  return {message("builder.section.answers"), {
{.id = "answers", .kind = Kind::rows, .label = message("builder.ask.answers"), .hint = message("builder.hint.answers"), .parts = {{.id = "name", .label = message("builder.ask.name")},
{.id = "cost", .kind = Kind::number, .label = message("builder.ask.cost")},
{.id = "defence", .label = message("builder.ask.answer_defence"), .hint = message("builder.hint.answer_defence")},
{.id = "escape", .label = message("builder.ask.answer_escape"), .hint = message("builder.hint.answer_escape")},
{.id = "damage", .label = message("builder.ask.answer_damage"), .hint = message("builder.hint.answer_damage")}}, .most_rows = 6}}};
}

Section specials_section() {
  return {message("builder.section.specials"), {
{.id = "specials", .kind = Kind::rows, .label = message("builder.ask.specials"), .parts = {{.id = "name", .label = message("builder.ask.name")},
{.id = "aim", .kind = Kind::choice, .label = message("builder.ask.special_aim"), .options = {{"", message("builder.option.special_aim.usual")}, {"all", message("builder.option.special_aim.all")}, {"self", message("builder.option.special_aim.self")}, {"ally", message("builder.option.special_aim.ally")}}},
{.id = "damage", .label = message("builder.ask.special_damage"), .hint = message("builder.hint.change"), .condition = "aim", .condition_answers = {"", "all"}},
{.id = "bonus", .label = message("builder.ask.special_bonus"), .condition = "aim", .condition_answers = {"", "all"}},
{.id = "healing", .label = message("builder.ask.special_healing"), .condition = "aim", .condition_answers = {"self", "ally"}},
{.id = "cost", .kind = Kind::number, .label = message("builder.ask.cost")},
{.id = "uses", .kind = Kind::number, .label = message("builder.ask.special_uses")},
{.id = "pause", .kind = Kind::number, .label = message("builder.ask.special_pause")},
{.id = "effect", .kind = Kind::choice, .label = message("builder.ask.special_effect"), .options = {{"", message("builder.option.special_effect.usual")}, {"stun", message("builder.option.special_effect.stun")}, {"harm", message("builder.option.special_effect.harm")}, {"heal", message("builder.option.special_effect.heal")}, {"weak", message("builder.option.special_effect.weak")}, {"fury", message("builder.option.special_effect.fury")}, {"shield", message("builder.option.special_effect.shield")}}},
{.id = "effect_name", .label = message("builder.ask.special_effect_name"), .condition = "effect"},
{.id = "strength", .label = message("builder.ask.special_strength"), .condition = "effect", .condition_answers = {"harm", "heal", "weak", "fury", "shield"}},
{.id = "turns", .label = message("builder.ask.special_turns"), .condition = "effect"}}, .most_rows = 8}}};
}

Section after_section() {
  return {message("builder.section.after"), {
{.id = "wounds", .kind = Kind::tick, .label = message("builder.ask.wounds"), .condition = "ending", .condition_answers = {""}},
{.id = "win_experience", .kind = Kind::number, .label = message("builder.ask.win_experience")},
{.id = "other_experience", .kind = Kind::number, .label = message("builder.ask.other_experience")}}};
}

}  // namespace

const std::vector<Section>& sections() {
  static const std::vector<Section> all{game_section(), sheet_section(), ending_section(), order_section(), hit_section(), damage_section(), luck_section(), pool_section(), answers_section(), specials_section(), after_section()};
  return all;
}

Document first_answers(Language language) {
  Document answers;
  for (const Section& section : sections()) {
    for (const Question& question : section.questions) {
      if (!question.preset.empty()) answers.set(question.id, question.preset.in(language));
    }
  }
  const auto field = [&](const Text& name, int least, int most) {
    return Document::table({{"name", name.in(language)}, {"least", least}, {"most", most}});
  };
  return answers.set("fields", Document::list({field(message("builder.preset.bonus"), 1, 5),
                                               field(message("builder.preset.defence_pool"), 1, 5),
                                               field(message("builder.preset.armour"), 0, 3)}));
}

}  // namespace sekundant::builder
