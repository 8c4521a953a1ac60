// A question that changes nothing travels in its page's address, so that the page can be reloaded, shared or
// read in another language, and the server keeps nothing: "/tools/answer?q=eNqrVg…". The `q` is JSON, packed
// by zlib and written in base64url.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "front/site/frame/visit.h"

namespace sekundant::web {

// Repetition packs a thousandfold, so what it unpacks to has a bound too.
inline constexpr std::size_t most_question_bytes = std::size_t{64} << 10;

// Its blanks are left out. Empty if it is over a limit, or has more values than a form may.
std::string question_address(const Visit& visit, std::string_view path, const Document& question);

// Replaces an input that has a `q` with the question that it stands for. Throws a Problem if that is damaged.
void unpack_question(Visit& visit);

}  // namespace sekundant::web
