// The check for a table that is indexed by an enum.
#pragma once

#include <cstddef>

namespace sekundant {

// Each row names its enumerator in `key`, and the enum ends with `count`.
template <typename Table>
constexpr bool has_a_row_for_each_key(const Table& table) {
  using Key = decltype(table[0].key);
  for (std::size_t index = 0; index < table.size(); ++index) {
    if (table[index].key != static_cast<Key>(index)) return false;
  }
  return table.size() == static_cast<std::size_t>(Key::count);
}

}  // namespace sekundant
