#pragma once

#include <opencv2/core/hal/intrin.hpp>
#include <vector>

#include "matte/comparison.h"

namespace gambol {

// Luma, two chromas and a spare, in one register.
using EdgeColour = cv::v_float32x4;

[[nodiscard]] inline EdgeColour Widened(const cv::Vec4b& colour) {
  return cv::v_cvt_f32(
      cv::v_reinterpret_as_s32(cv::v_load_expand_q(colour.val)));
}

[[nodiscard]] inline cv::Vec4b Narrowed(const EdgeColour& colour) {
  const cv::v_int16x8 words =
      cv::v_pack(cv::v_round(colour), cv::v_setzero_s32());
  std::array<cv::Vec4b, 2> bytes;
  cv::v_pack_u_store(bytes[0].val, words);
  return bytes[0];
}

// The pixels round a figure's contour, each a mix of the plate and some paint.
// Its images are continuous, and pixels are counted along their rows.
struct EdgeBand {
  // Rings one pixel wide, about the contour at half cover.
  enum Ring : std::uint8_t {
    kClear,
    kOuter2,
    kOuter1,
    kInner1,
    kInner2,
    kInner3,
    kCore
  };

  struct Spot {
    int at = 0;
    cv::Vec4b plate;
  };

  EdgeBand(const Comparison& seen, const Mask& cover);

  [[nodiscard]] int RingAt(int at) const { return ring.data[at]; }
  [[nodiscard]] cv::Vec4b& Pixel(int at) { return pixels[0][at]; }
  [[nodiscard]] cv::Vec4b& Paint(int at) { return paint[0][at]; }

  bool coarse_chroma;
  std::array<int, 4> sides;  // From a spot to its neighbours, which all exist.
  std::array<std::vector<Spot>, kCore> spots;  // By ring.
  cv::Mat1b ring;
  cv::Mat4b pixels;  // Luma and chroma as seen.
  cv::Mat4b paint;   // The pure colour that each spot is a mix of.
  Mask alpha;
};

}  // namespace gambol
