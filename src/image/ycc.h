#pragma once

#include <array>

#include "image/picture.h"

namespace gambol {

// Luma, then blue and red chroma about kNeutralChroma.
using Planes = std::array<cv::Mat1b, 3>;

constexpr int kNeutralChroma = 128;

// How luma and chroma stand for sRGB. The default is JPEG's.
class YccMatrix {
 public:
  explicit YccMatrix(float red_share = 0.299F, float blue_share = 0.114F,
                     bool full_range = true);

  // Neither clamps.
  [[nodiscard]] cv::Vec3f ToRgb(const cv::Vec3f& ycc) const {
    return to_rgb_ * (ycc - black_);
  }
  [[nodiscard]] cv::Vec3f ToYcc(const cv::Vec3f& rgb) const {
    return to_ycc_ * rgb + black_;
  }

  // The planes are all of one size. The picture is opaque.
  [[nodiscard]] Picture ToPicture(const Planes& planes) const;
  [[nodiscard]] Planes ToPlanes(const Picture& picture) const;

 private:
  cv::Vec3f black_;
  cv::Matx33f to_ycc_;
  cv::Matx33f to_rgb_;
};

}  // namespace gambol
