#include "motion/distance.h"

#include "core/parallel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "motion/distance.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

std::uint64_t SumOfDifferences(const cv::Mat4b& a, const cv::Mat4b& b) {
  const hn::ScalableTag<std::uint8_t> d;
  const hn::ScalableTag<std::uint64_t> wide;
  const std::size_t width = a.cols * sizeof(cv::Vec4b);
  auto sums = hn::Zero(wide);
  std::uint64_t rest = 0;
  for (int y = 0; y < a.rows; ++y) {
    const std::uint8_t* first = a.ptr(y);
    const std::uint8_t* second = b.ptr(y);
    std::size_t x = 0;
    for (; x + hn::Lanes(d) <= width; x += hn::Lanes(d)) {
      const auto p = hn::LoadU(d, first + x);
      const auto q = hn::LoadU(d, second + x);
      sums = hn::Add(sums, hn::SumsOf8(hn::Sub(hn::Max(p, q), hn::Min(p, q))));
    }
    for (; x < width; ++x) rest += std::abs(first[x] - second[x]);
  }
  return hn::GetLane(hn::SumOfLanes(wide, sums)) + rest;
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(SumOfDifferences);

namespace {

// Widened where there is room to a whole number of vectors, which is faster.
cv::Rect SharedBounds(std::span<const Premultiplied> frames) {
  constexpr int kVectorPixels = 8;
  cv::Rect box;
  for (const Premultiplied& frame : frames) box |= PaintedBounds(frame.pixels);
  const cv::Rect whole({0, 0}, frames.front().pixels.size());
  if (box.empty()) return whole;
  box.width =
      std::min<int>(cv::alignSize(box.width, kVectorPixels), whole.width);
  box.x = std::min(box.x, whole.width - box.width);
  return box;
}

}  // namespace

double Distance(const Premultiplied& a, const Premultiplied& b) {
  const std::uint64_t sum =
      HWY_DYNAMIC_DISPATCH(SumOfDifferences)(a.pixels, b.pixels);
  return static_cast<double>(sum) / (4 * 255.0 * a.pixels.size().area());
}

std::vector<double> Steps(std::span<const Premultiplied> frames) {
  std::vector<double> steps(frames.size() - 1);
  ParallelFor(std::ssize(steps),
              [&](int i) { steps[i] = Distance(frames[i], frames[i + 1]); });
  return steps;
}

DistanceTable::DistanceTable(std::span<const Premultiplied> frames, int max_lag)
    : near_(static_cast<int>(frames.size()), max_lag + 1, 0.0F) {
  const cv::Rect box = SharedBounds(frames);
  const Premultiplied empty{cv::Mat4b::zeros(box.size())};
  for (const Premultiplied& frame : frames) {
    frames_.push_back({frame.pixels(box)});
    mass_ += Distance(frames_.back(), empty) / near_.rows;
  }
  steps_ = Steps(frames_);
  ParallelFor(near_.rows, [&](int first) {
    for (int lag = 1; lag <= max_lag && first + lag < near_.rows; ++lag) {
      near_(first, lag) = Distance(frames_[first], frames_[first + lag]);
    }
  });
}

}  // namespace gambol
#endif
