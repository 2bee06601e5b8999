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
constexpr double kLeastSkinTouching = 0.3;
// Its radius is only a guess. Another must give that much more skin to be
// taken.
constexpr std::array kSizesTried{1.0F, 1.4F, 0.7F};
constexpr double kBetterEnclosed = 0.1;
constexpr float kSteepestPair = 1.5F;
constexpr float kFurthestTwin = 6;  // Radii.
constexpr double kRoundMark = 0.5;  // Of the square round it.

Mask Disc(cv::Size size, Vec2 centre, float radius) {
  return RegionOf({.joints = {{centre, radius}}}, 1, {{}, size});
}

Mask Alike(const Picture& picture, cv::Vec4b colour) {
  const cv::Scalar tolerance(kSkinTolerance, kSkinTolerance, kSkinTolerance,
                             255);
  Mask alike;
  cv::inRange(picture, cv::Scalar(colour) - tolerance,
              cv::Scalar(colour) + tolerance, alike);
  return alike;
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

// An eye as one guess at its size shows it.
struct Sighting {
  Eye eye;
  double enclosed = 0;  // The share of the pixels round it that are skin.
};

Sighting Sight(const Paintwork& paint, const Mask& face, const Joint& place) {
  const float radius = std::max(place.radius, 1.0F);
  const cv::Rect window =
      WithMargin({PixelAt(place.at), cv::Size(1, 1)},
                 cvCeil(kSkinReach * radius) + 3, face.size());
  if (window.empty()) return {};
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
  const Mask runs_in =
      SpreadThroughEvenPaint(paint, window, ~disc({}, kSkinReach), inside);
  // Above an eye there is often hair, so skin is judged from the cheek.
  const EvenSkin skin = SkinOf(
      picture, runs_in & disc({0, 0.7F}, kEyeReach) & ~disc({}, 1.15F), inside);

  const Mask middle = disc({}, 0.7F);

  Mask mark = Mask::zeros(window.size());
  // Lashes may be of one ink with the hair, and whites as pale as the skin.
  const Mask odd = inside & reach & ~skin.pixels & (~runs_in | disc({}, 0.85F));
  for (const Piece& piece : FindPieces(odd)) {
    if (piece.Most(middle) > 0) piece.Paint(mark, 255);
  }
  if (cv::countNonZero(mark) == 0) return {};
  mark = WithoutHoles(mark);
  const float thin = radius / 4;
  if (thin >= 1) mark &= GrownRound(ShrunkRound(mark, thin), 2 * thin);
  const Mask touching = GrownRound(mark, 2) & ~mark;
  const int area = cv::countNonZero(mark);
  // The end of a lock of hair is no eye.
  if (area < kLeastMark * kPi * radius * radius ||
      2 * cv::countNonZero(mark & runs_in & ~skin.pixels) > area) {
    return {};
  }
  return {{window, mark, skin.pixels, LashColour(picture, mark, skin.colour)},
          1.0 * cv::countNonZero(touching & skin.pixels) /
              std::max(cv::countNonZero(touching), 1)};
}

std::optional<Eye> OutlineEye(const Paintwork& paint, const Mask& face,
                              const Joint& place) {
  std::optional<Eye> best;
  double to_beat = kLeastSkinTouching;
  for (const float size : kSizesTried) {
    const Sighting sighting =
        Sight(paint, face, {place.at, place.radius * size});
    if (sighting.enclosed < to_beat) continue;
    best = sighting.eye;
    to_beat = sighting.enclosed + kBetterEnclosed;
  }
  return best;
}

// Where the face has just one other mark like this eye's pupil.
std::optional<Joint> TwinOf(const Paintwork& paint, const Mask& face,
                            const Eye& eye, const Joint& place) {
  const cv::Rect box =
      WithMargin(eye.window, cvCeil(kFurthestTwin * place.radius), face.size());
  Mask own = Mask::zeros(box.size());
  eye.mark.copyTo(own(eye.window - box.tl()));
  const Mask dark = Alike(paint.smoothed(box), eye.lashes) & face(box);
  const int area = cv::countNonZero(dark & own);
  std::vector<Piece> marks = FindPieces(dark);
  std::erase_if(marks, [&](const Piece& mark) {
    return mark.Most(own) > 0 || 2 * mark.area < area ||
           2 * mark.area > 3 * area ||
           mark.area <
               kRoundMark *
                   std::pow(std::max(mark.box.width, mark.box.height), 2);
  });
  if (marks.size() != 1) return std::nullopt;
  return Joint{MiddleOf(marks[0]) + CornerOf(box.tl()), place.radius};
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
  const cv::Vec4b colour = most / std::max(most[3], 1);
  return {colour, Alike(picture, colour) & within};
}

std::vector<Eye> OutlineEyes(const Paintwork& paint, const Mask& face,
                             std::span<const Joint> places, bool in_profile) {
  std::vector<Eye> eyes;
  for (const Joint& place : places) {
    std::optional<Eye> eye = OutlineEye(paint, face, place);
    if (eye) eyes.push_back(*std::move(eye));
  }
  // One above the other, the lower is a mouth.
  const Vec2 apart = places.size() == 2 ? places[1].at - places[0].at : Vec2{};
  if (std::abs(apart.y) > kSteepestPair * std::abs(apart.x) ||
      (eyes.size() < places.size() && !in_profile)) {
    return {};
  }
  if (eyes.size() != 1 || places.size() != 1) return eyes;

  const Joint& lone = places[0];
  std::optional<Joint> twin = TwinOf(paint, face, eyes[0], lone);
  const cv::Rect box = cv::boundingRect(face);
  const float off_centre = CornerOf(box.tl() + box.br()).x / 2 - lone.at.x;
  const bool must_pair = !in_profile && std::abs(off_centre) > lone.radius;
  if (!twin && must_pair) {
    twin = {lone.at + Vec2{2 * off_centre, 0}, lone.radius};
  }
  if (auto eye = twin ? OutlineEye(paint, face, *twin) : std::nullopt) {
    eyes.push_back(*std::move(eye));
  } else if (must_pair) {
    eyes.clear();
  }
  return eyes;
}

}  // namespace gambol
