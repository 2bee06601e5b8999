#include "motion/flow_mend.h"

#include <opencv2/imgproc.hpp>
#include <queue>
#include <vector>

#include "image/pieces.h"

namespace gambol {
namespace {

// Of the long side: by how much there and back may miss the start, and the side
// of the least patch whose motion is believed.
constexpr float kRoundTrip = 0.012F;
constexpr float kLeastPatch = 0.04F;
constexpr float kSameMotion = 1.2F;  // Pixels, between neighbours.
constexpr int kOtherPaint = 200;     // Levels, summed over the channels.
constexpr int kStepLevels = 12;      // A change of colour that costs one step.
constexpr int kSmoothings = 10;

constexpr std::uint8_t kHidden = 1;
constexpr std::uint8_t kMatched = 2;
constexpr std::uint8_t kKnown = 3;

// Pixels go by their index here. Those on the border have no state, so each one
// that has, has four neighbours.
class Mender {
 public:
  Mender(const Premultiplied& from, const Flow& flow)
      : paint_(from.pixels.clone()),
        flow_(flow.clone()),
        state_(Silhouette(paint_, kVisibleAlpha) & kHidden),
        sides_{-1, 1, -flow.cols, flow.cols},
        long_side_(std::max(flow.cols, flow.rows)) {
    cv::rectangle(state_, {{0, 0}, state_.size()}, 0);
  }

  void MarkMatched(const Premultiplied& to, const Flow& back) {
    ForEachInside(state_ != 0, [&](cv::Point at) {
      const cv::Point there = Landing(at, flow_(at), flow_.size());
      if (AreOneMotion(flow_(at), -back(there), kRoundTrip * long_side_) &&
          Unlikeness(paint_(at), to.pixels(there)) < kOtherPaint) {
        state_(at) = kMatched;
      }
    });
  }

  void KeepLargePatches() {
    std::vector<int> patch;
    for (int seed = 0; seed < state_.size().area(); ++seed) {
      if (state(seed) != kMatched) continue;
      patch = {seed};
      state(seed) = kKnown;
      for (std::size_t i = 0; i < patch.size(); ++i) {
        for (const int side : sides_) {
          const int next = patch[i] + side;
          if (state(next) == kMatched &&
              AreOneMotion(move(patch[i]), move(next), kSameMotion)) {
            state(next) = kKnown;
            patch.push_back(next);
          }
        }
      }
      if (std::sqrt(patch.size()) >= kLeastPatch * long_side_) continue;
      for (const int pixel : patch) state(pixel) = kHidden;
    }
  }

  // Returns the pixels that it filled.
  std::vector<int> Fill(const Premultiplied& to) {
    std::vector<int> filled;
    for (int pixel = 0; pixel < state_.size().area(); ++pixel) {
      if (state(pixel) == kKnown) Offer(pixel, 0);
    }
    while (!frontier_.empty()) {
      const auto [cost, pixel, source] = frontier_.top();
      frontier_.pop();
      if (state(pixel) == kKnown) continue;
      state(pixel) = kKnown;
      // Nothing can hide it in the clear: it has moved, and only changed.
      if (LandsOnPaint(pixel, move(source), to) ||
          !LandsOnPaint(pixel, move(pixel), to)) {
        move(pixel) = move(source);
      }
      filled.push_back(pixel);
      Offer(pixel, cost);
    }
    return filled;
  }

  // Fronts that have met in flat paint would leave a crack.
  void Smooth(const std::vector<int>& filled) {
    for (int round = 0; round < kSmoothings; ++round) {
      for (const int pixel : filled) {
        cv::Vec2f sum = move(pixel);
        float count = 1;
        for (const int side : sides_) {
          if (state(pixel + side) == kKnown &&
              AreOneMotion(move(pixel), move(pixel + side),
                           kLeastPatch * long_side_)) {
            sum += move(pixel + side);
            ++count;
          }
        }
        move(pixel) = sum / count;
      }
    }
  }

  Flow Finish() {
    FillFromNearest(flow_, state_ != 0);
    return flow_;
  }

 private:
  using Step = std::tuple<int, int, int>;  // Cost, to and from.

  std::uint8_t& state(int pixel) { return state_[0][pixel]; }
  cv::Vec2f& move(int pixel) { return flow_[0][pixel]; }

  [[nodiscard]] bool LandsOnPaint(int pixel, const cv::Vec2f& way,
                                  const Premultiplied& to) const {
    const cv::Point at(pixel % flow_.cols, pixel / flow_.cols);
    return to.pixels(Landing(at, way, flow_.size()))[kAlpha] >= kVisibleAlpha;
  }

  void Offer(int pixel, int cost) {
    for (const int side : sides_) {
      const int next = pixel + side;
      if (state(next) != kHidden) continue;
      frontier_.emplace(
          cost + kStepLevels + Unlikeness(paint_[0][pixel], paint_[0][next]),
          next, pixel);
    }
  }

  cv::Mat4b paint_;
  Flow flow_;
  cv::Mat1b state_;
  std::array<int, 4> sides_;
  int long_side_;
  std::priority_queue<Step, std::vector<Step>, std::greater<>> frontier_;
};

}  // namespace

Flow MendFlow(const Premultiplied& from, const Premultiplied& to,
              const Flow& flow, const Flow& back) {
  Mender mender(from, flow);
  mender.MarkMatched(to, back);
  mender.KeepLargePatches();
  mender.Smooth(mender.Fill(to));
  return mender.Finish();
}

}  // namespace gambol
