#pragma once

#include <string>
#include <vector>

#include "image/picture.h"
#include "puppet/vec2.h"

namespace gambol {

// An opaque picture to draw proofs on.
class Board {
 public:
  explicit Board(cv::Size size);

  void Lay(const Picture& picture, cv::Point at);
  void Line(Vec2 from, Vec2 to, const cv::Scalar& colour, int width = 1);
  void Ring(Vec2 centre, float radius, const cv::Scalar& colour, int width = 2);
  void Fill(cv::Rect box, const cv::Scalar& colour);
  // `at` is the left end of the baseline.
  void Write(const std::string& text, Vec2 at,
             const cv::Scalar& colour = Ink());

  [[nodiscard]] const Picture& picture() const { return picture_; }

  [[nodiscard]] static cv::Scalar Ink();
  [[nodiscard]] static cv::Scalar Faint();
  // Colours that tell neighbours in a list apart.
  [[nodiscard]] static cv::Scalar Hue(int index);

 private:
  Picture picture_;
};

struct Captioned {
  Picture picture;
  std::string caption;
};

// The pictures in rows, on a board about half again as wide as it is high.
[[nodiscard]] Picture ContactSheet(const std::vector<Captioned>& items);

}  // namespace gambol
