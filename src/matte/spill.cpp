#include "matte/spill.h"

#include "image/pieces.h"

namespace gambol {
namespace {

// Levels of tint.
constexpr int kFaintTint = 8;
constexpr int kPlainTint = 18;
constexpr int kStrongTint = 40;
// A patch up to this share of the figure, or this many pixels, is small.
constexpr double kSmallShare = 0.005;
constexpr int kSmallPixels = 32;
constexpr int kEdgeWidth = 3;  // Pixels.

}  // namespace

KeyTint::KeyTint(const cv::Vec3b& key) {
  std::array<int, 3> order = {0, 1, 2};
  std::ranges::sort(order, {}, [&](int c) { return key[c]; });
  const auto [low, middle, high] = order;
  const bool two_bright = 2 * key[middle] > key[low] + key[high];
  bright_ = {high, two_bright ? middle : high};
  dark_ = {low, two_bright ? low : middle};
  for (const int c : bright_) direction_[c] = 1;
  direction_ -= cv::Vec3f::all(direction_.dot({0.299F, 0.587F, 0.114F}));
}

void KeyTint::Limit(cv::Vec4b& pixel, int most) const {
  const int excess = Of(pixel) - most;
  if (excess <= 0) return;
  for (int c = 0; c < 3; ++c) {
    pixel[c] =
        cv::saturate_cast<std::uint8_t>(pixel[c] - excess * direction_[c]);
  }
}

Mask KeyTint::Over(const Picture& picture, int levels) const {
  std::array<cv::Mat, 4> channels;
  cv::split(picture, channels.data());
  cv::Mat1b tint;
  cv::subtract(cv::min(channels[bright_[0]], channels[bright_[1]]),
               cv::max(channels[dark_[0]], channels[dark_[1]]), tint);
  return tint > levels;
}

void RemoveSpill(Picture& figure, const KeyTint& tint, Spill spill) {
  const bool all = spill == Spill::kFull;
  const std::vector<Piece> patches =
      FindPieces(tint.Over(figure, all ? kFaintTint : kPlainTint));
  if (patches.empty()) return;
  const double small = std::max<double>(
      kSmallPixels, kSmallShare * cv::countNonZero(Silhouette(figure)));
  for (const Piece& patch : patches) {
    if (!all && patch.area > small) continue;
    int peak = 0;
    patch.ForEach(
        [&](cv::Point at) { peak = std::max(peak, tint.Of(figure(at))); });
    if (!all && peak <= kStrongTint) continue;
    patch.ForEach([&](cv::Point at) { tint.Limit(figure(at), 0); });
  }
}

double TintedShare(const Picture& figure, const KeyTint& tint) {
  const Mask inside = Shrunk(Silhouette(figure), kEdgeWidth);
  return cv::mean(tint.Over(figure, kFaintTint), inside)[0] / 255;
}

}  // namespace gambol
