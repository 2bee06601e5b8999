#include "cut/eye.h"

#include <opencv2/imgproc.hpp>
#include <optional>

#include "cut/capsules.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Levels. Skin may be shaded by this much.
constexpr int kSkinTolerance = 36;
// Lashes are the eye's darkest colour, if that is this much darker than skin.
constexpr int kLashContrast = 40;
// In an eye's radii: how far it may reach, and how far skin is looked for.
constexpr float kEyeReach = 1.65F;
constexpr float kSkinReach = 2.3F;
// Of its disc. A smaller mark is only a piece of the eye.
constexpr float kLeastMark = 0.35F;
// Of the pixels that touch an eye, the share that is skin.
constexpr double kLeastSkinTouching = 0.25;

Mask Disc(cv::Size size, Vec2 centre, float radius) {
  return RegionOf({.joints = {{centre, radius}}}, 1, {{}, size});
}

cv::Vec4b LashColour(const Picture& picture, const Mask& mark, cv::Vec4b skin) {
  const std::vector<cv::Point> pixels = PixelsOf(mark);
  const cv::Vec4b darkest = picture(std::ranges::min(
      pixels, {}, [&](cv::Point pixel) { return Luma(picture(pixel)); }));
  if (Luma(darkest) < Luma(skin) - kLashContrast) return darkest;
  // An eye that glows.
  return picture(std::ranges::max(pixels, {}, [&](cv::Point pixel) {
    return ColourGap(picture(pixel), skin);
  }));
}

std::optional<Eye> OutlineEye(const Paintwork& paint, const Mask& face,
                              const Joint& place) {
  const float radius = std::max(place.radius, 1.0F);
  const cv::Rect window =
      WithMargin({PixelAt(place.at), cv::Size(1, 1)},
                 cvCeil(kSkinReach * radius) + 3, face.size());
  if (window.empty()) return std::nullopt;
  const Picture picture = paint.smoothed(window);
  const auto disc = [&](Vec2 offset, float radii) {
    return Disc(window.size(),
                place.at + offset * radius - CornerOf(window.tl()),
                radii * radius + 0.5F);
  };
  // The figure's own outline stays, where an eye bulges from it.
  const Mask inside =
      face(window) & ShrunkRound(Silhouette(picture, 250), paint.ink_width);
  const Mask reach = disc({}, kEyeReach);
  // Above an eye there is often hair, so skin is judged from the cheek.
  const EvenSkin skin = SkinOf(
      picture, inside & disc({0, 0.7F}, kEyeReach) & ~disc({}, 1.15F), inside);
  const Mask runs_in = SpreadThroughEvenPaint(paint, window, ~reach, inside);
  const Mask middle = disc({}, 0.7F);

  Mask mark = Mask::zeros(window.size());
  // Lashes may be of one ink with the hair, and whites as pale as the skin.
  const Mask odd = inside & reach & ~skin.pixels & (~runs_in | disc({}, 0.85F));
  for (const Piece& piece : FindPieces(odd)) {
    if (piece.Most(middle) > 0) piece.Paint(mark, 255);
  }
  if (cv::countNonZero(mark) == 0) return std::nullopt;
  mark = WithoutHoles(mark);
  const float thin = radius / 4;
  if (thin >= 1) mark &= GrownRound(ShrunkRound(mark, thin), 2 * thin);
  const Mask touching = GrownRound(mark, 2) & ~mark;
  if (cv::countNonZero(mark) < kLeastMark * kPi * radius * radius ||
      cv::countNonZero(touching & skin.pixels) <
          kLeastSkinTouching * cv::countNonZero(touching)) {
    return std::nullopt;
  }
  return Eye{window, mark, skin.pixels, LashColour(picture, mark, skin.colour)};
}

}  // namespace

EvenSkin SkinOf(const Picture& picture, const Mask& sample,
                const Mask& within) {
  std::array<cv::Vec4i, 512> sums{};  // Of colours to the nearest 32 levels.
  for (const cv::Point pixel : PixelsOf(sample)) {
    const cv::Vec4b colour = picture(pixel);
    sums[colour[0] / 32 * 64 + colour[1] / 32 * 8 + colour[2] / 32] +=
        cv::Vec4i(colour[0], colour[1], colour[2], 1);
  }
  const cv::Vec4i most = *std::ranges::max_element(
      sums, {}, [](const cv::Vec4i& sum) { return sum[3]; });
  EvenSkin skin{.colour = most / std::max(most[3], 1)};
  const cv::Scalar tolerance(kSkinTolerance, kSkinTolerance, kSkinTolerance,
                             255);
  cv::inRange(picture, cv::Scalar(skin.colour) - tolerance,
              cv::Scalar(skin.colour) + tolerance, skin.pixels);
  skin.pixels &= within;
  return skin;
}

std::vector<Eye> OutlineEyes(const Paintwork& paint, const Mask& face,
                             std::span<const Joint> places) {
  std::vector<Eye> eyes;
  for (const Joint& place : places) {
    std::optional<Eye> eye = OutlineEye(paint, face, place);
    if (!eye) return {};
    eyes.push_back(*std::move(eye));
  }
  return eyes;
}

}  // namespace gambol
