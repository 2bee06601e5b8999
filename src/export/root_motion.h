#pragma once

#include <opencv2/core/types.hpp>

#include "core/json.h"

namespace gambol {

// The sidecar's `root_motion` for an export: measured from the pivot at its
// scale, and counted in frames, of which a long strip shows only some. Throws
// Json::exception if the record is damaged.
[[nodiscard]] Json RootMotionOf(const Json& sidecar, cv::Point2d pivot,
                                double scale);

}  // namespace gambol
