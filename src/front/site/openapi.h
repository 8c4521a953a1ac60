// The API's description, made from the signatures of the operations that answer.
#pragma once

#include <vector>

#include "tools/operations/signature.h"

namespace sekundant::web {

Document openapi_of(std::vector<const ops::Signature*> signatures);

}  // namespace sekundant::web
