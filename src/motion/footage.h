#pragma once

#include <vector>

#include "motion/body.h"

namespace gambol {

// Small copies of all a clip's frames: what a cut is chosen on.
struct Footage {
  Footage(std::vector<Premultiplied> thumbnails, double frames_per_second)
      : frames(std::move(thumbnails)),
        bodies(MeasureBodies(frames)),
        fps(frames_per_second) {}

  [[nodiscard]] int count() const { return static_cast<int>(frames.size()); }
  [[nodiscard]] int FramesIn(double seconds) const {
    return cvRound(seconds * fps);
  }
  [[nodiscard]] std::span<const Body> BodiesIn(cv::Range range) const {
    return std::span(bodies).subspan(range.start, range.size());
  }

  std::vector<Premultiplied> frames;
  std::vector<Body> bodies;
  double fps;
};

}  // namespace gambol
