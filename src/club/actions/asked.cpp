#include "club/actions/asked.h"

#include "base/text/message.h"
#include "club/state/fights.h"

namespace sekundant::club {

ops::Access Asker::access() const {
  if (holds_file) return ops::Access::file_holder;
  if (!link) return ops::Access::anyone;
  return link->is_keeper ? ops::Access::keeper : ops::Access::player;
}

Asked::Asked(const ops::Signature& signature, ops::Given given, ops::FrontEnd& front_end, Club& of_club,
             Asker who)
    : Request(signature, std::move(given), front_end), club(of_club), asker(std::move(who)) {}

Character Asked::character_in(std::string_view name, const Document& value) {
  if (!value.is_table()) {
    return club::character(
        club, place(name).blame([&] { return typed_whole(value.text(), 0, largest_typed_number); }));
  }
  const auto kind = has("rules") ? std::optional(kind_of(*rules(text("rules")))) : std::nullopt;
  const std::string& typed = value["name"].text();
  if (kind && !find_character(club, typed, *kind)) {
    throw Problem(message("members.enrolled_elsewhere", character_named(club, typed).name),
                  Problem::Kind::not_found, "rules");
  }
  return character_named(club, typed, kind);
}

Character Asked::character(std::string_view name) { return character_in(name, needs(name).value(name)); }

std::optional<std::int64_t> Asked::maybe_character(std::string_view name) {
  if (!has(name)) return std::nullopt;
  // A filter by a number that is nobody's lets nothing through.
  return value(name).is_table() ? character(name).id : whole(name);
}

std::vector<std::int64_t> Asked::characters(std::string_view name) {
  std::vector<std::int64_t> ids;
  for (const Document& item : items(name)) ids.push_back(character_in(name, item).id);
  return ids;
}

Window Asked::window() const {
  const std::int64_t most = front_end().limits().listed;
  const std::int64_t last = whole("last").value_or(most);
  if (last > most) throw place("last").problem(message("operations.page_too_long", most));
  return {last, whole("before").value_or(INT64_MAX)};
}

std::string Asked::name_in(std::string_view name) const {
  return place(name).blame([&] { return typed_name(text(name)); });
}

Rules Asked::named_rules(const std::string& name) { return find_rules(club, name); }

std::vector<Rules> Asked::rule_sets() { return rule_sets_by_use(club); }

void Asked::warn_of_each(const std::vector<Text>& warnings) {
  for (const Text& warning : warnings) warn(warning);
}

void Asked::catch_up() {
  if (asker.holds_file) settle_lapses(club);
}

Parameter id_parameter() { return Parameter("id", Type::whole, "Its number").required().as_operand("ID"); }

Parameter request_parameter() {
  return Parameter("request", Type::text, message("keeper.flag.request")).as_flag("request", "NAME");
}

Parameter last_parameter() {
  return Parameter("last", Type::whole, message("keeper.flag.last")).between(1, largest_typed_number);
}

Parameter before_parameter() {
  return Parameter("before", Type::whole, message("keeper.flag.before")).as_flag("before", "ID");
}

Parameter rules_parameter() {
  return Parameter("rules", Type::text, message("keeper.flag.rules")).as_flag("rules", "RULES");
}

Parameter character_parameter() {
  return Parameter("id", Type::character, "His number").required().as_operand("NAME");
}

Parameter sheet_parameter() {
  return Parameter("fighter", Type::fighters, message("keeper.flag.field")).required().as_flag("set");
}

Parameter sheet_name_parameter() { return Parameter("fighter.name", Type::text, {}).as_operand("NAME"); }

Parameter move_parameter() {
  return Parameter("move", Type::move, message("keeper.flag.parameter")).required().as_flag("set");
}

Parameter action_parameter() {
  return Parameter("move.action", Type::text, message("keeper.flag.action")).as_flag("action", "ACTION");
}

Parameter phrase_parameter() { return {"phrase", Type::text, message("keeper.flag.phrase")}; }

Parameter reason_parameter() { return {"reason", Type::text, message("keeper.flag.reason")}; }

Parameter whose_rules_parameter() {
  return Parameter("rules", Type::text, message("keeper.flag.whose_rules"))
      .as_flag("rules", "RULES")
      .command_only();
}

Parameter move_time_parameter() {
  return Parameter("move_time", Type::duration, message("keeper.flag.time")).as_flag("time");
}

Parameter round_time_parameter() { return {"round_time", Type::duration, message("timing.flag.round_time")}; }

Parameter sealed_parameter() { return {"sealed", Type::yes_no, message("keeper.flag.sealed")}; }

ops::Answer done(Document json, const Text& words) {
  return {{std::move(json), {{}, {page::paragraph(words)}}}};
}

}  // namespace sekundant::club
