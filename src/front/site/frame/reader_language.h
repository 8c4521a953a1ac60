// The language in which a request is answered.
#pragma once

#include <optional>

#include "base/text/text.h"
#include "front/http/message.h"

namespace sekundant::web {

// The query's `lang`, which a cookie then remembers.
std::optional<Language> language_in_query(const http::Request& request);
// The reader's own choice, then the club's, then his browser's.
Language language_for(const http::Request& request, std::optional<Language> of_club, Language otherwise);

}  // namespace sekundant::web
