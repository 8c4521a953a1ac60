// One connection to Discord's gateway: its heartbeat, and a session that is begun or resumed.
#pragma once

#include "front/messengers/api.h"

namespace sekundant::messengers {

inline constexpr const char* discord_user_agent = "DiscordBot (sekundant, 1)";

// What a later connection needs to be told what this one missed.
struct GatewaySession {
  std::string id;  // Empty if there is none to resume.
  std::string url;
  Document sequence;
};

// `dispatch` gets each event's name and data, once `session` has been brought up to it. It returns when the
// service is stopped or Discord asks for a new connection, and otherwise throws. The connection is dropped
// and not closed, since closing ends the session.
void run_gateway(Api& api, const std::string& url, GatewaySession& session,
                 const std::function<void(const std::string&, const Document&)>& dispatch);

}  // namespace sekundant::messengers
