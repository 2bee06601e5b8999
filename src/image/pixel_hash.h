#pragma once

#include <fmt/core.h>

#include <string>

#include "core/hash.h"
#include "image/picture.h"

namespace gambol {

// Equal for equal pictures, however they were stored. Records of paid clips
// hold these, so a change would make every clip look stale.
[[nodiscard]] inline std::string HashOfPixels(const Picture& picture) {
  const Picture whole = picture.isContinuous() ? picture : picture.clone();
  return fmt::format(
      "{}x{}:{}", whole.cols, whole.rows,
      HashOf({whole.ptr<char>(), whole.total() * whole.elemSize()}));
}

}  // namespace gambol
