// Builds the loops of the core tree. Each calls its visitor once, for the code of the loop's body.
#pragma once

#include <functional>
#include <vector>

#include "engine/language/check/builder.h"

namespace sekundant::checker {

// The element is a plain node.
using Visitor = std::function<Node(const Node& element)>;

// From `first` up to `end`, which is left out.
Node count_from(Builder& build, Node first, Node end, const Type& type, const Visitor& visit);
Node each_fighter(Builder& build, const Visitor& visit);
Node each_item(Builder& build, const Node& owner, int list, const Visitor& visit);
Node each_word(Builder& build, const std::vector<int>& words, const Visitor& visit);
// His standing allies, or else his standing enemies.
Node each_related(Builder& build, const Node& fighter, bool allies, const Visitor& visit);

}  // namespace sekundant::checker
