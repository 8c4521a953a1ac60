// What fighters, items and rows have: "target.health", "weapon.damage", "target.health[head]".
#pragma once

#include "engine/language/check/context.h"
#include "engine/language/check/loops.h"

namespace sekundant::checker {

std::vector<std::string> members_of(const Context& cx, const Type& type);
// The member that `written` names, if the owner has it. The owner must be plain.
std::optional<Node> find_member(const Context& cx, const Node& owner, const Expression& written);
// A member that the language has gained since its first release. It is looked for last, since a rule file may
// have its name for anything else.
std::optional<Node> find_fallback_member(const Context& cx, const Node& owner, const Expression& written);
Node check_member(const Context& cx, const Expression& written);

struct OwnedAttribute {
  const Attribute& attribute;
  Node owner;
};
// The attribute that "fighter.name", or a bare name, speaks of. What it takes to find the owner is added to
// `steps`.
std::optional<OwnedAttribute> find_owned_attribute(const Context& cx, const Expression& written, Node& steps);

// Calls `use` with the cell that "fighter.name[key]" stands for: once for each word, if the key is a word.
Node with_indexed_cell(const Context& cx, const Expression& written, const Visitor& use);

}  // namespace sekundant::checker
