// The studio is a club of one, whose server runs in his own browser. Its pages are the site's, and its store
// is a club's file. As on the site, a request goes in and a response comes out; assets/studio/ carries both.
#pragma once

#include <functional>
#include <string>

#include "club/state/club.h"
#include "engine/odds/effort.h"
#include "front/http/message.h"

namespace sekundant::studio {

struct Browser {
  std::string club_file;  // It is made if it is missing.
  club::Clock clock;
  std::string address;  // Of the studio's one page: "https://example.org/studio/".
  // Called many times a second, and never during a change, so the work may be killed at any call.
  std::function<void(const Progress&, Language)> on_progress;
};

struct Reply {
  http::Response response;
  bool may_have_changed = false;  // Then the file must be stored before the response is shown.
};

// The target is a path of the site's. In the answer's markup each such path stands after a "#".
Reply respond(const Browser& browser, http::Request request);

}  // namespace sekundant::studio
