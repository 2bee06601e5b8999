#include "motion/flow_snap.h"

#include <algorithm>

#include "image/pieces.h"

namespace gambol {
namespace {

// Pixels. Vectors further apart than this are different motions.
constexpr float kOtherMotion = 3;
constexpr int kSnapReach = 3;       // Pixels; the blur of a coarser level.
constexpr int kSnapMismatch = 150;  // Levels; a hidden pixel counts no more.
constexpr float kSnapGain = 0.8F;   // Of the cost that a new vector replaces.

int PatchCost(const cv::Mat4b& from, const cv::Mat4b& to, cv::Point at,
              const cv::Vec2f& move) {
  const cv::Point there(std::clamp(at.x + cvRound(move[0]), 1, to.cols - 2),
                        std::clamp(at.y + cvRound(move[1]), 1, to.rows - 2));
  int cost = 0;
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      const cv::Vec4b& a = from(at.y + y, at.x + x);
      const cv::Vec4b& b = to(there.y + y, there.x + x);
      cost += std::min(Unlikeness(a, b), kSnapMismatch) +
              std::max(a[kAlpha] - b[kAlpha], 0) / 2;
    }
  }
  return cost;
}

}  // namespace

Mask FlowDomain(const Premultiplied& frame) {
  const Mask grown = GrownAtSides(Silhouette(frame.pixels, kVisibleAlpha));
  Mask domain = Mask::zeros(grown.size());
  if (std::min(grown.cols, grown.rows) < 3) return domain;
  const cv::Rect inner(1, 1, grown.cols - 2, grown.rows - 2);
  grown(inner).copyTo(domain(inner));
  return domain;
}

void SnapFlow(const Premultiplied& from, const Premultiplied& to, Flow& flow) {
  const Flow given = flow.clone();
  const cv::Rect all({0, 0}, flow.size());
  ForEachInside(FlowDomain(from), [&](cv::Point at) {
    float best = -1;
    for (const cv::Point way : {cv::Point(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
      const cv::Point beside = at + way * kSnapReach;
      if (!all.contains(beside)) continue;
      if (AreOneMotion(given(beside), given(at), kOtherMotion)) continue;
      if (best < 0) {
        best = kSnapGain * PatchCost(from.pixels, to.pixels, at, given(at));
      }
      const float cost = PatchCost(from.pixels, to.pixels, at, given(beside));
      if (cost < best) {
        best = cost;
        flow(at) = given(beside);
      }
    }
  });
}

}  // namespace gambol
