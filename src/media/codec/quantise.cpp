#include "media/codec/quantise.h"

#include <algorithm>
#include <cmath>

// Splits, again and again, the group of colours with the greatest squared
// error, across its principal axis (Orchard and Bouman, "Color quantization of
// images", 1991).

namespace gambol {
namespace {

// Pixels looked at, clear ones included. More makes no visible difference.
constexpr double kSamples = 300'000;
constexpr int kBinBits = 6;  // A channel.

struct Shade {
  cv::Vec3f colour;
  float weight = 0;
};

struct Group {
  std::span<Shade> shades;
  cv::Vec3f mean;
  cv::Vec3f axis;
  float error = 0;
};

// The mean colour in each occupied bin of the colour cube.
std::vector<Shade> SampleShades(std::span<const Picture> frames) {
  const auto pixels = static_cast<double>(frames.size() * frames[0].total());
  const int step = static_cast<int>(std::sqrt(pixels / kSamples)) + 1;
  std::vector<Shade> shades;
  std::vector<int> bins(1 << 3 * kBinBits);  // One more than a shade's index.
  for (int i = 0; const Picture& frame : frames) {
    // Each frame and row starts elsewhere, so that thin details are met.
    for (int y = i++ % step; y < frame.rows; y += step) {
      for (int x = y / step % step; x < frame.cols; x += step) {
        const cv::Vec4b& pixel = frame(y, x);
        if (pixel[kAlpha] < kSolidAlpha) continue;
        int key = 0;
        for (int c = 0; c < 3; ++c) {
          key = key << kBinBits | pixel[c] >> (8 - kBinBits);
        }
        int& bin = bins[key];
        if (bin == 0) {
          shades.emplace_back();
          bin = static_cast<int>(shades.size());
        }
        shades[bin - 1].colour += cv::Vec3f(pixel[0], pixel[1], pixel[2]);
        ++shades[bin - 1].weight;
      }
    }
  }
  for (Shade& shade : shades) shade.colour /= shade.weight;
  return shades;
}

Group Measure(std::span<Shade> shades) {
  Group group{.shades = shades};
  float weight = 0;
  for (const Shade& shade : shades) {
    group.mean += shade.weight * shade.colour;
    weight += shade.weight;
  }
  group.mean /= weight;
  if (shades.size() == 1) return group;
  cv::Matx33f scatter;
  float farthest = 0;
  for (const Shade& shade : shades) {
    const cv::Vec3f offset = shade.colour - group.mean;
    scatter += (shade.weight * offset) * offset.t();
    if (offset.dot(offset) > farthest) {
      farthest = offset.dot(offset);
      group.axis = offset;
    }
  }
  group.error = static_cast<float>(cv::trace(scatter));
  for (int round = 0; round < 4; ++round) {  // Power iteration.
    group.axis = cv::normalize(scatter * group.axis);
  }
  return group;
}

}  // namespace

std::vector<cv::Vec3b> Quantise(std::span<const Picture> frames,
                                std::size_t count) {
  std::vector<Shade> shades = SampleShades(frames);
  if (shades.empty()) return {cv::Vec3b()};
  std::vector<Group> groups = {Measure(shades)};
  while (groups.size() < count) {
    Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
    if (worst.error == 0) break;
    const std::span<Shade> all = worst.shades;
    const std::size_t beyond =
        std::ranges::partition(all, [&](const Shade& shade) {
          return (shade.colour - worst.mean).dot(worst.axis) < 0;
        }).size();
    if (beyond == 0 || beyond == all.size()) {
      worst.error = 0;
      continue;
    }
    worst = Measure(all.first(all.size() - beyond));
    groups.push_back(Measure(all.last(beyond)));
  }
  std::vector<cv::Vec3b> colours;
  colours.reserve(groups.size());
  for (const Group& group : groups) colours.emplace_back(group.mean);
  return colours;
}

}  // namespace gambol
