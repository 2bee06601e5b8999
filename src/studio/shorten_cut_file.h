#pragma once

#include <functional>

#include "core/json.h"

namespace gambol {

// The whole rig that a cut file gives, as CutJson() writes it.
using CutCompleter = std::function<Json(const Json& cut)>;

// A cut file that lists its parts, reduced to how they differ from those that
// are found. It stays a list if `keep_list`, or if that would change the rig.
[[nodiscard]] Json Shortened(const Json& cut, bool keep_list,
                             const CutCompleter& complete);

}  // namespace gambol
