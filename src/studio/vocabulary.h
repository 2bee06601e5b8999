#pragma once

#include "core/json.h"

namespace gambol {

// The words and limits that the page offers, so that it keeps no copy of them.
[[nodiscard]] Json Vocabulary();

}  // namespace gambol
