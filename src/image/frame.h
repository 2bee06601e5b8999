#pragma once

#include <memory>

#include "image/picture.h"
#include "image/ycc.h"

namespace gambol {

// A picture as its decoder left it. Most video is 4:2:0, and converting only
// the part that holds the figure saves most of the time and memory of keying.
class Frame {
 public:
  Frame() = default;

  // `coarse_chroma`: colour was stored at half the resolution of brightness.
  explicit Frame(Picture picture, bool coarse_chroma = false);

  // Luma of even size and chroma of half that, in memory that `owner` keeps.
  Frame(Planes planes, const YccMatrix& matrix, std::shared_ptr<void> owner);

  [[nodiscard]] cv::Size size() const;
  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] bool coarse_chroma() const { return coarse_chroma_; }
  [[nodiscard]] const YccMatrix& matrix() const { return matrix_; }

  // Null for 4:2:0, which has no alpha.
  [[nodiscard]] const Picture* picture() const;

  // Shares the pixels. For 4:2:0, the corners of `box` are even.
  [[nodiscard]] Frame Within(cv::Rect box) const;

  // For 4:2:0, to the nearest even size.
  [[nodiscard]] Frame Stretched(cv::Size size) const;

  // A copy that keeps nothing else alive.
  [[nodiscard]] Frame Clone() const;

  [[nodiscard]] Picture Pixels() const;

  // All three planes at the frame's size, halved that many times.
  [[nodiscard]] Planes Ycc(int halvings = 0) const;

 private:
  Picture picture_;
  Planes planes_;
  YccMatrix matrix_;
  std::shared_ptr<void> owner_;
  bool coarse_chroma_ = false;
};

// Averages blocks of two by two, that many times; an odd last line is dropped.
[[nodiscard]] cv::Mat Halved(const cv::Mat& pixels, int times);

// How many halvings bring the long side to `side` or under, short of emptying
// the short one.
[[nodiscard]] int HalvingsToFit(cv::Size size, int side);

}  // namespace gambol
