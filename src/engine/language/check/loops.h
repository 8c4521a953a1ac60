// Builds the loops of the core tree. Each calls its visitor once, for the code of the loop's body.
#pragma once

#include <functional>
#include <vector>

#include "engine/language/check/builder.h"

namespace sekundant::checker {

// The element is a plain node.
using Visitor = std::function<Node(const Node& element)>;

// From `first` up to `end`, which is left out. Both are worked out once, before the first pass:
//
//           element = first; limit = end
//   again:  if element < limit: visit(element); element += 1; go again
Node count_from(Builder& build, Node first, Node end, const Type& type, const Visitor& visit);
Node each_fighter(Builder& build, const Visitor& visit);
// The same, and also those who arrive before it is done.
Node each_fighter_so_far(Builder& build, const Visitor& visit);
// Those who are arriving: at the start of a fight, all.
Node each_new_fighter(Builder& build, const Visitor& visit);
// All the owner's rows of a list, even those that hold no item.
Node each_item_row(Builder& build, const Node& owner, int list, const Visitor& visit);
Node is_held(const Program& program, const Node& item);
Node owner_of(const Program& program, const Node& item);
Node each_item(Builder& build, const Node& owner, int list, const Visitor& visit);
// A plain node with the word at that place of the list. What it takes is added to `steps`.
Node word_at(Builder& build, const std::vector<int>& words, const Node& place, Node& steps);
Node each_word(Builder& build, const std::vector<int>& words, const Visitor& visit);
// His standing allies, or else his standing enemies.
Node each_related(Builder& build, const Node& fighter, bool allies, const Visitor& visit);

}  // namespace sekundant::checker
