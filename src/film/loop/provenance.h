#pragma once

#include "film/loop/cut.h"
#include "sprite/cells.h"

namespace gambol {

// Where one frame of a finished cut came from.
struct FrameOrigin {
  double time = 0;  // In frames of the cut.
  bool as_filmed = true;
  cv::Point move;  // Made to hold it in place, in the clip's pixels.
  double scale = 1;
};

// What the sidecar says of where its cells came from. `origins` are by frame,
// and `report` is the cut's.
[[nodiscard]] Json DescribeProvenance(const Footage& footage, const Cut& cut,
                                      const Cells& cells,
                                      std::span<const FrameOrigin> origins,
                                      const Json& report);

// How the feet take turns in every cut of that length that the clip holds.
[[nodiscard]] Json DescribeClipFeet(const Footage& footage, int length);

}  // namespace gambol
