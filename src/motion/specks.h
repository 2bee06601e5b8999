#pragma once

#include <optional>

#include "motion/footage.h"

namespace gambol {

// The same frames without the small loose pieces, such as sparks and dust, that
// would be taken for feet. None if there are no such pieces.
[[nodiscard]] std::optional<Footage> WithoutSpecks(const Footage& footage);

}  // namespace gambol
