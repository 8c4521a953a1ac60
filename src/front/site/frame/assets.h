// The site's own files inside the binary: assets/ and docs/guides/.
#pragma once

#include "base/embedded/embedded.h"

namespace sekundant {

EmbeddedFiles site_files();

}  // namespace sekundant
