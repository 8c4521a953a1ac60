// One call of a club's action: the request, the club, and who asks. Also the parameters that many share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "club/state/characters.h"
#include "club/state/links.h"
#include "tools/operations/request.h"

namespace sekundant::club {

using ops::Access;
using ops::Answer;
using ops::Cost;
using ops::Extra;
using ops::Parameter;
using ops::Type;

struct Asker {
  std::optional<Link> link;  // None for a visitor.
  bool holds_file = false;   // He is at the command line.

  ops::Access access() const;
  bool is_keeper() const { return access() >= ops::Access::keeper; }
  std::optional<std::int64_t> link_id() const { return link ? std::optional(link->id) : std::nullopt; }
  // The keeper acts for anyone.
  bool may_act_for(std::int64_t character) const { return is_keeper() || (link && link->owns(character)); }
};

class Asked : public ops::Request {
 public:
  Asked(const ops::Signature& signature, ops::Given given, ops::FrontEnd& front_end, Club& of_club,
        Asker who);

  // These throw a Problem that names the parameter.
  std::int64_t id() const { return whole("id").value(); }
  // The input's `rules` tell apart those who share a name.
  Character character(std::string_view name);
  std::optional<std::int64_t> maybe_character(std::string_view name);
  std::vector<std::int64_t> characters(std::string_view name);
  Window window() const;
  // Of a person or a club, made tidy.
  std::string name_in(std::string_view name) const;

  std::vector<Rules> rule_sets() override;
  void warn_of_each(const std::vector<Text>& warnings);
  // At the command line, lets the deadlines that are past lapse, since no server may be running to do so.
  void catch_up();
  // A list under one key, or its table.
  template <typename Item, typename ToJson, typename ToTable>
  ops::Answer answer_list(std::string_view key, const std::vector<Item>& items, ToJson json_of,
                          ToTable table_of) {
    return answer([&] { return ops::listed(key, items, json_of); },
                  [&] { return Page{{}, {table_of(items)}}; });
  }

  Club& club;
  Asker asker;

 private:
  Rules named_rules(const std::string& name) override;
  Character character_in(std::string_view name, const Document& value);
};

ops::Parameter id_parameter();
ops::Parameter request_parameter();
ops::Parameter last_parameter();
ops::Parameter before_parameter();
ops::Parameter rules_parameter();
ops::Parameter whose_rules_parameter();
ops::Parameter character_parameter();
ops::Parameter sheet_parameter();
ops::Parameter sheet_name_parameter();
ops::Parameter move_parameter();
ops::Parameter action_parameter();
ops::Parameter phrase_parameter();
ops::Parameter reason_parameter();
ops::Parameter move_time_parameter();
ops::Parameter round_time_parameter();
ops::Parameter sealed_parameter();

// A sentence for people, with its JSON.
ops::Answer done(Document json, const Text& words);

}  // namespace sekundant::club
