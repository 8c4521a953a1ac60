// Sends text compressed to a client that takes it so.
#pragma once

#include "front/http/message.h"

namespace sekundant::http {

bool accepts_gzip(const Request& request);
// Whether it is text, and long enough to gain by it.
bool is_compressible(const Response& response);
void compress(Response& response);

}  // namespace sekundant::http
