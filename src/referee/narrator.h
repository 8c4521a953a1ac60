// Turns the program's notes and rolls into events.
#pragma once

#include <vector>

#include "referee/event.h"

namespace sekundant {

class Narrator {
 public:
  const std::vector<Event>& events() const { return events_; }

 private:
  std::vector<Event> events_;
};

}  // namespace sekundant
