// Which bots a server is to run, and how each reaches its service.
#pragma once

#include "front/chat/bot.h"

namespace sekundant::messengers {

// The value of a variable of the environment, or null.
using Environment = std::function<const char*(const char*)>;

// One for each SEKUNDANT_…_TOKEN that is set. Throws a Problem that names a variable, and never its value.
std::vector<chat::Adapter> adapters_in(const Environment& environment);

}  // namespace sekundant::messengers
