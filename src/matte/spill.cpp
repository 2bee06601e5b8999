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

// Of a patch. With less of it inside the edge, it is a rim.
constexpr double kRimShare = 0.25;
// Of the key's own tint. Where a patch has this much, the key shows through.
constexpr double kShowsThrough = 0.5;
constexpr double kBareKey = 0.75;
constexpr double kFadingShare = 0.6;  // Of a patch.
constexpr int kFadeStep = 8;          // Levels of tint across two pixels.

// Motion blur fades steadily all across it, where cloth of that hue is even.
bool Fades(const Piece& patch, const cv::Mat1b& tints) {
  const cv::Rect inner(1, 1, tints.cols - 2, tints.rows - 2);
  int fading = 0;
  patch.ForEach([&](cv::Point at) {
    const auto across = [&](cv::Point step) {
      const int before = tints(at - step);
      const int after = tints(at + step);
      return before > 0 && after > 0 ? std::abs(after - before) : 0;
    };
    fading +=
        inner.contains(at) && across({1, 0}) + across({0, 1}) >= kFadeStep;
  });
  return fading > kFadingShare * patch.area;
}

// Takes that share of the key out of a pixel's colour, and out of its alpha.
void Unmix(cv::Vec4b& pixel, const cv::Vec3b& key, float share) {
  const auto alpha =
      cv::saturate_cast<std::uint8_t>(pixel[kAlpha] * (1 - share));
  if (alpha < kVisibleAlpha) {
    pixel = {};
    return;
  }
  const cv::Vec3f mixed(pixel[0], pixel[1], pixel[2]);
  const cv::Vec3b own = (mixed - share * cv::Vec3f(key)) / (1 - share);
  pixel = {own[0], own[1], own[2], alpha};
}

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

cv::Mat1b KeyTint::Of(const Picture& picture) const {
  cv::Mat1b tints(picture.size());
  const int width = picture.cols;
  const std::array shifts = {8 * bright_[0], 8 * bright_[1], 8 * dark_[0],
                             8 * dark_[1]};
  for (int y = 0; y < picture.rows; ++y) {
    const auto* in = picture.ptr<std::uint32_t>(y);
    std::uint8_t* __restrict out = tints[y];
    for (int x = 0; x < width; ++x) {  // Written for the compiler to vectorise.
      const auto channel = [&](int i) -> std::uint8_t {
        return in[x] >> shifts[i];
      };
      const std::uint8_t bright = std::min(channel(0), channel(1));
      const std::uint8_t dark = std::max(channel(2), channel(3));
      out[x] = std::max(bright, dark) - dark;
    }
  }
  return tints;
}

void RemoveSpill(Picture& figure, const cv::Vec3b& key, Spill spill) {
  const KeyTint tint(key);
  const bool all = spill == Spill::kFull;
  const cv::Mat1b tints = tint.Of(figure);
  const std::vector<Piece> patches =
      FindPieces(tints > (all ? kFaintTint : kPlainTint));
  if (patches.empty()) return;
  const Mask solid = Silhouette(figure);
  const Mask inside = Shrunk(solid, kEdgeWidth);
  const double small =
      std::max<double>(kSmallPixels, kSmallShare * cv::countNonZero(solid));
  const int key_tint = tint.Of(cv::Vec4b(key[0], key[1], key[2]));
  for (const Piece& patch : patches) {
    const int peak = patch.Most(tints);
    const double inner_share = patch.Mean(inside) / 255;
    const bool is_chink = patch.area <= small && peak > kBareKey * key_tint;
    if (is_chink || (peak > kShowsThrough * key_tint && inner_share < 1 &&
                     Fades(patch, tints))) {
      patch.ForEach([&](cv::Point at) {
        Unmix(figure(at), key, 1.F * tints(at) / key_tint);
      });
    } else if (all || inner_share < kRimShare ||
               (patch.area <= small && peak > kStrongTint)) {
      patch.ForEach([&](cv::Point at) { tint.Limit(figure(at), 0); });
    }
  }
}

double TintedShare(const Picture& figure, const KeyTint& tint) {
  const Mask inside = Shrunk(Silhouette(figure), kEdgeWidth);
  return cv::mean(tint.Of(figure) > kFaintTint, inside)[0] / 255;
}

}  // namespace gambol
