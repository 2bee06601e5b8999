#pragma once

#include "image/picture.h"
#include "matte/options.h"

namespace gambol {

// How much of a key's hue a colour has: the least of the key's bright channels
// less the greatest of its dark ones.
class KeyTint {
 public:
  explicit KeyTint(const cv::Vec3b& key);

  [[nodiscard]] int Of(const cv::Vec4b& pixel) const {
    return std::min(pixel[bright_[0]], pixel[bright_[1]]) -
           std::max(pixel[dark_[0]], pixel[dark_[1]]);
  }

  // Lowers the tint to `most`, keeping brightness and alpha.
  void Limit(cv::Vec4b& pixel, int most) const;

  // Of every pixel; 0 where it is less.
  [[nodiscard]] cv::Mat1b Of(const Picture& picture) const;

 private:
  // Channel numbers; one is named twice where the key has only one.
  std::array<int, 2> bright_{};
  std::array<int, 2> dark_{};
  cv::Vec3f direction_;  // Adds a level of tint and no brightness.
};

// Takes a chroma key's colour out of the figure. On paint, alpha is unchanged;
// where the key shows through, as in motion blur, it becomes transparency.
void RemoveSpill(Picture& figure, const cv::Vec3b& key, Spill spill);

// The share of the figure's inside that has the key's hue, from 0 to 1.
[[nodiscard]] double TintedShare(const Picture& figure, const KeyTint& tint);

}  // namespace gambol
