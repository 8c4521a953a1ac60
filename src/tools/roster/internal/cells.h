// What a roster's headings and cells mean under one rule set.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/document/document.h"
#include "engine/program/program.h"
#include "tools/fight_file/item_reader.h"
#include "tools/fight_file/keys.h"

namespace sekundant::roster {

// A key of a fighter's table, or one part of a list's only item, as in the column "Оружие: сила".
struct Heading {
  int key = 0;  // An index in sheet_keys().
  int part = -1;
  bool is_exact = true;  // False if a remark had to be dropped, as from "Сила (макс.)".
};

// False for the number of a row, such as "12" or "3.".
bool may_be_name(std::string_view cell);

class Headings {
 public:
  explicit Headings(const Program& program);

  std::optional<Heading> meaning_of(std::string_view text) const;
  Heading name() const { return {static_cast<int>(program_.sheet.size())}; }
  const KnownNames& keys() const { return keys_; }
  // A name, a side, a tactic and a gender count as text.
  Field::Kind kind_of(const Heading& heading) const;
  bool is_required(const Heading& heading) const;
  // Whether the cell would be accepted under that heading.
  bool fits(const Heading& heading, const std::string& cell) const;
  // Whether the heading is a list's, and the words give a value to one of its items.
  bool gives_part(const Heading& heading, std::string_view words) const;
  // Whether the heading is a list's, and the cell fits it with more than names: "сабля (сила 13, урон 16)".
  bool describes_item(const Heading& heading, const std::string& cell) const;
  // What to call the column for a Problem's field, if the table gave that field no value.
  std::optional<Text> heading_for_missing(const std::string& path, const Document& table) const;

  // Writes the cell into a fighter's table, as a fight file would have it. Throws a Problem if it is
  // ambiguous.
  void put(const Heading& heading, const std::string& cell, Document& table) const;

 private:
  const Field* field_of(const Heading& heading) const;
  std::optional<Heading> exact_meaning_of(std::string_view text) const;

  const Program& program_;
  KnownNames keys_;
  KnownNames parts_;
  std::vector<Heading> part_headings_;
  std::vector<ItemReader> item_readers_;  // By key. Only those of lists are used.
};

}  // namespace sekundant::roster
