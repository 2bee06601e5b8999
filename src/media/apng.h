#pragma once

#include <functional>
#include <string>
#include <vector>

#include "image/picture.h"

namespace gambol {

struct ApngFrames {
  cv::Size size;
  cv::Point corner;  // Where each frame lies; all of it is within `size`.
  std::function<Picture(int index)> frame;  // Called from several threads.
  std::vector<int> milliseconds;            // For each frame.
  bool loop = true;
};

[[nodiscard]] std::string EncodeApng(const ApngFrames& frames);

}  // namespace gambol
