// Values of a rule set's fields: reading them as people type them, and putting them into words.
#pragma once

#include <span>
#include <vector>

#include "base/document/document.h"
#include "base/typed/place.h"
#include "engine/program/lineup.h"
#include "engine/program/program.h"
#include "tools/fight_file/keys.h"
#include "tools/fight_file/stored.h"

namespace sekundant {

// A blank is a value that is not given, or a Problem if the field is required.
Value read_value(const FieldScope& scope, const Field& field, const Document& typed, const InputPlace& place);
Record read_record(const FieldScope& scope, const std::vector<Field>& fields, const Document& table,
                   const InputPlace& place);
// For a table with other keys as well: `names` begins with the fields, and `values` is their values_in().
Record read_field_values(const FieldScope& scope, const std::vector<Field>& fields, const KnownNames& names,
                         const std::vector<const Document*>& values, const InputPlace& place);
KnownNames names_of(std::span<const Sheet> fighters);
int read_fighter(std::span<const Sheet> fighters, const Document& typed, const InputPlace& place);

// For people: "ротмистр", "1 апреля 1996". Empty if it is not given.
Text value_in_words(const FieldScope& scope, const Field& field, const Value& value);
// "attack (cut, Ґава)". It must be one of Program::moves, and not a correction or a joining.
Text move_in_words(FieldScope scope, const Declaration& declaration);
// "a whole number from 5 to 40, or auto"
Text allowed_in_words(const Program& program, const Field& field);

}  // namespace sekundant
