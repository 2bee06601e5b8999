#pragma once

#include "core/files.h"

namespace gambol {

// `name` from `folder`, as Windows and macOS would find it: a step that is not
// there as spelt takes the letter case of the one entry, if there is just one,
// that differs in nothing else.
[[nodiscard]] Path InAnyCase(const Path& folder, const Path& name);

}  // namespace gambol
