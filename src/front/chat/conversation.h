// Works out what an update asks for, runs that command, and tells of its question or its refusal.
#pragma once

#include "front/chat/turn.h"

namespace sekundant::chat {

// Call it inside the transaction that has claimed the update. It lets a SlowCall through.
void respond(Turn& turn);

}  // namespace sekundant::chat
