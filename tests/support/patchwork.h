#pragma once

#include <vector>

#include "cut/claims.h"

namespace gambol {

// A figure of coloured boxes, each with the part that claims it. Later boxes
// cover earlier ones.
struct Patchwork {
  struct Box {
    cv::Rect place;
    int part;
    cv::Scalar colour;
  };

  explicit Patchwork(const std::vector<Box>& boxes) {
    for (const Box& box : boxes) {
      claims(box.place) = box.part;
      figure(box.place).setTo(box.colour + cv::Scalar(0, 0, 0, 255));
    }
  }

  [[nodiscard]] Paintwork paint() const {
    return StudyPaintwork(figure, false);
  }

  Claims claims = Claims(200, 200, kUnclaimed);
  Picture figure = Picture::zeros(200, 200);
};

}  // namespace gambol
