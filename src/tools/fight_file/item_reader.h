// The items of one list field, as a line of text or a roster's cell writes them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/document/document.h"
#include "engine/program/program.h"
#include "tools/fight_file/keys.h"

namespace sekundant {

class ItemReader {
 public:
  ItemReader(const Program& program, const Field& list);

  // "укол (множитель 2, цена 1); рубка (…)", which is also how we show a list; "укол, рубка"; "укол, цена 1".
  // Throws a Problem if it is ambiguous.
  Document read(std::string_view cell) const;
  // Whether the words give a value to an item, as "цена 1" does.
  bool gives_part(std::string_view words) const;
  // Whether the text is more than the name of one item, which may well have a comma or brackets.
  bool is_more_than_a_name(std::string_view text) const;

 private:
  struct Given {
    const Field* part = nullptr;
    std::string_view label;
    std::string text;

    Document value() const;
  };

  // "множитель 1,5", "цена: 2" or "дробящий".
  std::optional<Given> part_in(std::string_view pair) const;
  const Field& give(std::string_view pair, Document& item) const;
  // What stands outside brackets: names, and values for the item before them.
  void read_unbracketed(std::string_view words, bool commas_separate_items, Document& items) const;

  const Program& program_;
  const Field& list_;
  KnownNames names_;
};

}  // namespace sekundant
