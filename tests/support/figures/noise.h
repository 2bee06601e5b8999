#pragma once

#include "support/figures/dice.h"

namespace gambol::figures {

// A smooth random field from -1 to 1, whose blobs are `size` across and
// `stretch` times as long, in a random direction.
class Noise {
 public:
  Noise(Dice& dice, float size, float stretch = 1)
      : across_(Rotated({1 / size, 0}, dice.Spread(kPi / 2))),
        along_(Perpendicular(across_) / stretch),
        seed_(dice.Count(0, 1 << 20)) {}

  [[nodiscard]] float At(Vec2 point) const {
    const Vec2 at{Dot(point, across_), Dot(point, along_)};
    const int x = cvFloor(at.x);
    const int y = cvFloor(at.y);
    const float right = SmoothStep(0, 1, at.x - x);
    const auto row = [&](int level) {
      const float left = Corner(x, level);
      return left + (Corner(x + 1, level) - left) * right;
    };
    const float top = row(y);
    return top + (row(y + 1) - top) * SmoothStep(0, 1, at.y - y);
  }

 private:
  [[nodiscard]] float Corner(std::uint32_t x, std::uint32_t y) const {
    std::uint32_t hash = (x + seed_) * 0x9E3779B1U + y * 0x85EBCA77U;
    hash = (hash ^ (hash >> 15)) * 0xC2B2AE3DU;
    return static_cast<float>(hash >> 8) * 0x1p-23F - 1;
  }

  Vec2 across_;
  Vec2 along_;
  std::uint32_t seed_;
};

}  // namespace gambol::figures
