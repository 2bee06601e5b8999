#include "image/chamfer.h"

#include <algorithm>
#include <climits>
#include <cstdint>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/chamfer.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

// The loops along a row are written for the compiler to vectorise.

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace {

// The lengths of a step: 1, 1.4 and 2.1969 pixels.
constexpr int kStraight = 1 << 16;
constexpr int kDiagonal = 91'750;
constexpr int kKnights = 143'976;
constexpr int kFar = INT_MAX >> 2;
constexpr int kBorder = 2;

// `near` and `far` are the two rows before, in the order of the sweep.
HWY_INLINE void StepFromRows(int* __restrict row, const int* near,
                             const int* far, int width) {
  for (int x = 0; x < width; ++x) {
    const int knights = std::min(std::min(far[x - 1], far[x + 1]),
                                 std::min(near[x - 2], near[x + 2]));
    const int diagonal = std::min(near[x - 1], near[x + 1]);
    row[x] = std::min(std::min(row[x], near[x] + kStraight),
                      std::min(diagonal + kDiagonal, knights + kKnights));
  }
}

// Two pixels at a time, which halves the wait for the pixel before.
template <int kWay>
HWY_INLINE void StepAlongRow(int* first, int width) {
  int before = kFar;
  int* at = first;
  for (int done = 0; done + 1 < width; done += 2, at += 2 * kWay) {
    const int second = std::min(at[kWay], at[0] + kStraight);
    at[0] = std::min(at[0], before + kStraight);
    at[kWay] = before = std::min(second, before + 2 * kStraight);
  }
  if (width % 2 == 1) at[0] = std::min(at[0], before + kStraight);
}

}  // namespace

cv::Mat1f Chamfer(const Mask& mask) {
  const int width = mask.cols;
  cv::Mat1i bordered(mask.rows + 2 * kBorder, width + 2 * kBorder);
  const auto row = [&](int y)
                       HWY_ATTR { return bordered[y + kBorder] + kBorder; };
  for (int y = -kBorder; y < mask.rows + kBorder; ++y) {
    int* steps = row(y);
    std::fill_n(steps - kBorder, bordered.cols, kFar);
    if (y < 0 || y >= mask.rows) continue;
    const std::uint8_t* inside = mask[y];
    for (int x = 0; x < width; ++x) steps[x] = inside[x] == 255 ? 0 : kFar;
    StepFromRows(steps, row(y - 1), row(y - 2), width);
    StepAlongRow<1>(steps, width);
  }
  cv::Mat1f distance(mask.size());
  for (int y = mask.rows - 1; y >= 0; --y) {
    int* steps = row(y);
    StepFromRows(steps, row(y + 1), row(y + 2), width);
    StepAlongRow<-1>(steps + width - 1, width);
    float* pixels = distance[y];
    for (int x = 0; x < width; ++x) {
      pixels[x] = static_cast<float>(steps[x]) / kStraight;
    }
  }
  return distance;
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(Chamfer);

cv::Mat1f ChamferDistance(const Mask& mask) {
  return HWY_DYNAMIC_DISPATCH(Chamfer)(mask);
}

}  // namespace gambol
#endif
