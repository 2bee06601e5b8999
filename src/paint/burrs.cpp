#include "paint/burrs.h"

#include <bit>
#include <vector>

#include "image/box.h"

namespace gambol {
namespace {

constexpr int kReach = 2;   // Pixels round a burr that tell it from others,
constexpr int kRounds = 2;  // and the longest one.

// Of the colours round a pixel, and the same if they are turned or mirrored.
std::uint64_t Signature(const Picture& picture, cv::Point at) {
  std::uint64_t sum = 0;
  for (int y = -kReach; y <= kReach; ++y) {
    for (int x = -kReach; x <= kReach; ++x) {
      const cv::Vec4b colour = picture(at + cv::Point(x, y));
      if (colour[kAlpha] == 0) continue;
      const std::uint64_t word =
          std::bit_cast<std::uint32_t>(std::to_array(colour.val));
      sum += std::rotl(word * word, 7 * (x * x + y * y));
    }
  }
  return sum;
}

// A pixel of ink that is held on by one side only, or a clear one between two
// that are painted.
bool IsBurr(const Picture& picture, cv::Vec4b ink, cv::Point at) {
  const auto solid = [&](int x, int y) {
    return picture(at + cv::Point(x, y))[kAlpha] != 0;
  };
  if (!solid(0, 0)) {
    return (solid(-1, 0) && solid(1, 0)) || (solid(0, -1) && solid(0, 1));
  }
  const auto bare_beyond = [&](int x, int y) {
    return !solid(x, y) && !solid(x + y, y + x) && !solid(x - y, y - x) &&
           !solid(y, x) && !solid(-y, -x);
  };
  return picture(at) == ink && (bare_beyond(1, 0) || bare_beyond(-1, 0) ||
                                bare_beyond(0, 1) || bare_beyond(0, -1));
}

// `picture` has a clear border of kReach.
std::vector<cv::Point> FindBurrs(const Picture& picture, cv::Vec4b ink) {
  std::vector<cv::Point> burrs;
  for (int y = kReach; y < picture.rows - kReach; ++y) {
    for (int x = kReach; x < picture.cols - kReach; ++x) {
      if (IsBurr(picture, ink, {x, y})) burrs.emplace_back(x, y);
    }
  }
  return burrs;
}

Picture WithBorder(const Picture& picture) {
  return Crop(picture, Inflated({{}, picture.size()}, kReach));
}

}  // namespace

Burrs::Burrs(cv::Vec4b ink, const Picture& drawn) : ink_(ink) {
  const Picture padded = WithBorder(drawn);
  for (const cv::Point at : FindBurrs(padded, ink)) {
    drawn_.insert(Signature(padded, at));
  }
}

void Burrs::Remove(Picture& frame) const {
  for (int round = 0; round < kRounds; ++round) {
    const Picture before = WithBorder(frame);
    for (const cv::Point at : FindBurrs(before, ink_)) {
      if (drawn_.contains(Signature(before, at))) continue;
      frame(at - cv::Point(kReach, kReach)) =
          before(at)[kAlpha] == 0 ? ink_ : cv::Vec4b();
    }
  }
}

}  // namespace gambol
