#pragma once

#include <opencv2/core.hpp>
#include <span>

#include "core/files.h"
#include "core/json.h"
#include "core/json_node.h"
#include "core/user_files.h"
#include "rig/rig.h"

namespace gambol {

// Values that several keys of a cut file share, on a picture of that `size`.

constexpr std::size_t kMaxCorners = 256;

// [x, y], inside the picture.
[[nodiscard]] Vec2 ReadPoint(const JsonNode& node, cv::Size size);
[[nodiscard]] Json PointJson(Vec2 point, cv::Size size);

// [x, y, radius]. A radius that is left out is 0.
[[nodiscard]] Joint ReadJoint(const JsonNode& node, cv::Size size);
[[nodiscard]] Json JointJson(const Joint& joint, cv::Size size);

[[nodiscard]] std::vector<Vec2> ReadOutline(const JsonNode& node,
                                            cv::Size size);
[[nodiscard]] Json OutlineJson(std::span<const Vec2> outline, cv::Size size);

// The path, from `folder`, of a file, or a folder of parts, that exists.
[[nodiscard]] Path ReadFilePath(const JsonNode& node, const Path& folder);

}  // namespace gambol
