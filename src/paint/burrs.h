#pragma once

#include <cstdint>
#include <unordered_set>

#include "image/picture.h"

namespace gambol {

// Moving the parts of pixel art leaves burrs of outline sticking out, and
// cracks one pixel wide between them. The artist may have drawn the like, so
// any that is in the picture, turned or not, is left alone.
class Burrs {
 public:
  Burrs(cv::Vec4b ink, const Picture& drawn);

  void Remove(Picture& frame) const;

 private:
  cv::Vec4b ink_;
  std::unordered_set<std::uint64_t> drawn_;
};

}  // namespace gambol
