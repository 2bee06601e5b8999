#pragma once

#include "image/picture.h"

namespace gambol {

// A video model that returns to a pose draws it a little differently. This
// takes that difference back over a loop's last frames. A cross-fade would
// show two poses at once; here, whatever really moved is left alone.
class WrapBlend {
 public:
  // `redrawn` is the frame after the loop's last, which should equal `first`.
  WrapBlend(const Premultiplied& first, const Premultiplied& redrawn);

  // The frame with that share of the difference added.
  [[nodiscard]] Premultiplied Apply(const Premultiplied& frame,
                                    double share) const;

 private:
  cv::Rect box_;
  Premultiplied redrawn_;
  cv::Mat4s difference_;
};

}  // namespace gambol
