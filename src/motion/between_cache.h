#pragma once

#include "core/files.h"
#include "motion/between.h"

namespace gambol {

// MakeBetweens, but frames are kept in `folder` under a hash of their drawings
// and times, and those found there are not made again.
[[nodiscard]] std::vector<Between> CachedBetweens(
    const std::function<Picture(int)>& frame, std::span<const Moment> moments,
    double judge_scale, const Path& folder);

}  // namespace gambol
