#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/json.h"
#include "motion/body.h"
#include "sprite/animation.h"
#include "sprite/cells.h"

namespace gambol {

// Frames in which the body is borne by something.
struct Support {
  std::string by;  // "ground", or a name such as "hand".
  cv::Range frames;
};

// The frames between two contacts. In a cut that begins or ends in the air, the
// frame before or after them is missing.
[[nodiscard]] std::vector<cv::Range> FindAirs(std::span<const Support> contacts,
                                              int count);

// The runs of frames in which the body stands on the floor at row `ground`,
// then the `named` contacts.
[[nodiscard]] std::vector<Support> FindContacts(std::span<const Body> bodies,
                                                double ground,
                                                std::span<const Support> named);

// What is known of a single play beyond its frames, in their pixels and
// indices.
struct Grounding {
  std::optional<double> ground;  // If unset, the lowest row that is reached.
  std::vector<Support> contacts;
  std::optional<double> meters_per_px;
};

// The sidecar's `root_motion`, in cells and their pixels. The root is the
// centre of mass, which falls on a parabola whatever the limbs do.
[[nodiscard]] Json DescribeRootMotion(const Animation& animation,
                                      const Cells& cells,
                                      const Grounding& grounding);

// A line for each air in that record, such as "air 0.42 s, apex 0.21 m".
[[nodiscard]] std::vector<std::string> SummariseAirs(const Json& root_motion);

}  // namespace gambol
