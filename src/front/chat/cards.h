// The messages that tell a chat of a fight, a roll, a challenge or an application, with the buttons for what
// comes next.
#pragma once

#include "club/chats/topics.h"
#include "club/state/applications.h"
#include "club/state/challenges.h"
#include "club/state/fights.h"
#include "front/chat/poster.h"
#include "tools/proof/roll_record.h"

namespace sekundant::chat {

// What has happened since the topic was last told, the bars, and who is next.
Message fight_card(Poster& poster, const club::Fight& fight, const club::Topic& topic);
Message roll_card(const Poster& poster, const proof::RollRecord& roll);
Message challenge_card(Poster& poster, const club::Challenge& challenge, const club::ChatPlace& place);
Message application_card(Poster& poster, const club::Application& application, const club::ChatPlace& place);

// "Raven is to move."
Text standing_in_words(const club::Fight& fight);

}  // namespace sekundant::chat
