#include "engine/odds/sample/context.h"

#include <algorithm>

#include "engine/odds/interner.h"

namespace sekundant::odds {
namespace {

bool refers_to(const Operand& value, Word first, int cells) {
  const auto is_among = [&](Word word) { return word >= first && word < first + cell_words * cells; };
  return !value.is_known() && (is_among(value.word) || (value.is_test() && is_among(value.other)));
}

}  // namespace

std::uint64_t hash_of(const Operand& operand) {
  const std::uint64_t words = mix_hash(operand.word, std::uint64_t{1} * operand.other << 32);
  const std::uint64_t form = std::uint64_t{4} * denominator_of(operand) + (operand.is_equality ? 2 : 0) +
                             (operand.is_negated ? 1 : 0);
  return mix_hash(words + form, operand.constant.numerator());
}

std::size_t Context::Hash::operator()(const Context& context) const {
  std::uint64_t hash = context.address;
  for (const auto& [cell, value] : context.entries) hash = mix_hash(hash + cell, hash_of(value));
  return hash;
}

Operand Registers::get(Register cell) const {
  if (cell == no_register) return {};
  const auto entry = std::ranges::lower_bound(context.entries, cell, {}, &Context::Entry::cell);
  return entry != context.entries.end() && entry->cell == cell ? entry->value
                                                               : Operand::known(machine_[cell]);
}

Operand Registers::number(Register cell) {
  if (get(cell).is_test()) send_home(cell, 1);
  return get(cell);
}

void Registers::set(Register cell, const Operand& value) {
  const auto entry = std::ranges::lower_bound(context.entries, cell, {}, &Context::Entry::cell);
  if (entry != context.entries.end() && entry->cell == cell) {
    entry->value = value;
  } else {
    context.entries.insert(entry, {cell, value});
  }
}

Word Registers::home_of(Register cell) {
  const auto [place, is_new] = homes_.try_emplace(cell);
  if (is_new) place->second = writer_.add_cells(1);
  return place->second;
}

void Registers::evict(Word first, int cells, Address live_at, Register owner) {
  for (auto& [cell, value] : context.entries) {
    if (cell == owner || !refers_to(value, first, cells)) continue;
    value =
        analysis_.is_live(live_at, cell) ? writer_.put(value, value.denominator, home_of(cell)) : Operand{};
  }
}

Word Registers::claim(Register cell) {
  const Word home = home_of(cell);
  evict(home, 1, context.address + 1, cell);
  return home;
}

void Registers::assign(Register cell, const Operand& value) {
  if (!homes_.contains(cell)) return set(cell, value);
  const Word home = claim(cell);
  set(cell, value.is_test() && refers_to(value, home, 1) ? writer_.put(value, 1, home) : value);
}

Word Registers::send_home(Register cell, std::int32_t denominator) {
  const Word home = home_of(cell);
  const Operand value = get(cell);
  if (value == Operand::stored(home, denominator)) return home;
  evict(home, 1, context.address, cell);
  set(cell, writer_.put(value, denominator, home));
  return home;
}

void Registers::learn(Word word, std::int64_t value) {
  for (Context::Entry& entry : context.entries) {
    Operand& operand = entry.value;
    if (operand.form == Operand::Form::stored && operand.word == word &&
        operand.denominator != any_denominator)
      operand = Operand::known(Number::fraction(value, operand.denominator));
  }
}

void Registers::drop_dead() {
  std::erase_if(context.entries, [&](const Context::Entry& entry) {
    return !analysis_.is_live(context.address, entry.cell) ||
           entry.value == Operand::known(machine_[entry.cell]);
  });
}

}  // namespace sekundant::odds
