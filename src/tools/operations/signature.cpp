#include "tools/operations/signature.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"

namespace sekundant::ops {
namespace {

bool names_character(const Document& value) { return value.is_scalar() || value["name"].is_scalar(); }

bool has_shape(const Document& value, Type type) {
  const auto is_list_of = [&](const auto& fits) {
    return value.is_list() ? std::ranges::all_of(value.items(), fits) : std::invoke(fits, value);
  };
  switch (type) {
    case Type::character: return names_character(value);
    case Type::texts:
    case Type::wholes: return is_list_of(&Document::is_scalar);
    case Type::characters: return is_list_of(names_character);
    case Type::fighters: return is_list_of(&Document::is_table);
    case Type::table:
    case Type::move: return value.is_table();
    // Their own readers say what is wrong with a file.
    case Type::fight:
    case Type::proof: return true;
    default: return value.is_scalar();
  }
}

Text shape_in_words(Type type) {
  switch (type) {
    case Type::texts:
    case Type::wholes:
    case Type::characters: return message("operations.list_of_values");
    case Type::fighters: return message("operations.list_of_tables");
    case Type::table:
    case Type::move: return message("operations.one_table");
    case Type::yes_no: return message("operations.boolean");
    case Type::whole:
    case Type::character: return message("operations.integer");
    default: return message("operations.one_value");
  }
}

}  // namespace

Parameter::Parameter(std::string key, Type its_type, Text help)
    : name(std::move(key)),
      type(its_type),
      about(std::move(help)),
      is_in_api(name.find('.') == std::string::npos),
      flag(replace_all(name.substr(name.rfind('.') + 1), "_", "-")) {}

Parameter Parameter::required() const {
  Parameter made = *this;
  made.is_required = true;
  return made;
}

Parameter Parameter::between(std::int64_t low, std::int64_t high) const {
  Parameter made = *this;
  made.least = low;
  made.most = high;
  return made;
}

Parameter Parameter::one_of(std::vector<std::string> ids) const {
  Parameter made = *this;
  made.placeholder = join({ids.begin(), ids.end()}, "|").in(Language::en);
  made.choices = std::move(ids);
  return made;
}

Parameter Parameter::as_flag(std::string flag_name, std::string value) const {
  Parameter made = *this;
  made.flag = std::move(flag_name);
  made.placeholder = std::move(value);
  return made;
}

Parameter Parameter::as_opposite_flag(std::string flag_name, Text help) const {
  Parameter made = as_flag(std::move(flag_name));
  made.opposite_about = std::move(help);
  return made;
}

Parameter Parameter::as_operand(std::string shown) const {
  Parameter made = api_only();
  made.operand = std::move(shown);
  return made;
}

Parameter Parameter::api_only() const { return as_flag(""); }

Parameter Parameter::command_only() const {
  Parameter made = *this;
  made.is_in_api = false;
  return made;
}

bool CommandForm::has(Extra extra) const { return std::ranges::count(extras, extra) > 0; }

const Parameter* Signature::in_path() const {
  const std::size_t open = route.find('{');
  return open == route.npos ? nullptr : find(route.substr(open + 1, route.find('}') - open - 1));
}

const Parameter* Signature::find(std::string_view name) const {
  const auto found = std::ranges::find(parameters, name, &Parameter::name);
  return found == parameters.end() ? nullptr : &*found;
}

bool Signature::takes_upload() const {
  return std::ranges::count(parameters, Type::upload, &Parameter::type) > 0;
}

void check_shapes(const Signature& signature, const Document& input) {
  for (const Parameter& parameter : signature.parameters) {
    const Document& value = input[parameter.name];
    if (value.is_null() ? parameter.is_required : !has_shape(value, parameter.type))
      throw Problem(message("operations.wrong_shape", parameter.name, shape_in_words(parameter.type)),
                    Problem::Kind::bad_input, parameter.name);
  }
}

}  // namespace sekundant::ops
