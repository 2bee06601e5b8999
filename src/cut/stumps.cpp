#include "cut/stumps.h"

#include "cut/capsules.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// In a limb's radii: the sleeve that a stump lies in, and half the widest bay
// in the body's edge that is only a pattern on it.
constexpr float kStumpSleeve = 1.35F;
constexpr float kBodyBay = 2.5F;
// Of a stump's paint.
constexpr double kLeastInSleeve = 0.7;
constexpr double kMostInBay = 0.5;
constexpr std::size_t kLeastSwatch = 5;  // Pixels.
constexpr int kSoftEdge = 30;            // Levels across three pixels.
constexpr int kMostBands = 3;  // Of colour, one after another up a limb.

using Swatch = std::vector<cv::Point>;  // A patch of even paint.

double ShareIn(const Swatch& swatch, const Mask& mask) {
  const auto inside = std::ranges::count_if(
      swatch, [&](cv::Point pixel) { return mask(pixel) != 0; });
  return static_cast<double>(inside) / static_cast<double>(swatch.size());
}

void SetAll(const Swatch& swatch, std::uint8_t value, Mask& mask) {
  for (const cv::Point pixel : swatch) mask(pixel) = value;
}

// It starts at the limb's root, where the limb's capsules reach behind that.
Mask SleeveOf(Part limb, cv::Rect box) {
  limb.joints[0] = JointAlong(
      limb.joints, std::min(limb.joints[0].radius,
                            Distance(limb.joints[0].at, limb.joints[1].at)));
  return RegionOf(limb, kStumpSleeve, box);
}

// Takes out of `fill` the swatches that lie mostly in `sleeves`.
std::vector<Swatch> TakeSleeved(const Picture& colours, const Mask& sleeves,
                                Mask& fill) {
  std::vector<Swatch> sleeved;
  Mask open = fill.clone();
  for (const cv::Point seed : PixelsOf(fill & sleeves)) {
    if (open(seed) == 0) continue;
    Swatch swatch = TakeEvenPaint(colours, {seed}, open);
    if (ShareIn(swatch, sleeves) < kLeastInSleeve) continue;
    SetAll(swatch, 0, fill);
    sleeved.push_back(std::move(swatch));
  }
  return sleeved;
}

}  // namespace

void ReturnStumps(const Paintwork& paint, const Rig& rig, Claims& claims) {
  const int body = IndexOfPart(rig, "");
  const cv::Rect box =
      BoxWithMargin(claims == body, cvCeil(paint.ink_width) + 4);
  std::vector<std::pair<int, Mask>> limbs;
  Mask sleeves = Mask::zeros(box.size());
  float widest = 0;
  for (int index = body + 1; index < std::ssize(rig.parts); ++index) {
    const Part& part = rig.parts[index];
    if (!Swings(part.kind) || part.hidden || !part.copy_of.empty()) continue;
    sleeves |= limbs.emplace_back(index, SleeveOf(part, box)).second;
    widest = std::max(widest, part.joints[1].radius);
  }
  if (limbs.empty() || box.empty()) return;

  Claims near = claims(box);
  const Picture colours = paint.smoothed(box);
  Mask kept = (near == body) & Silhouette(colours, 255) & ~paint.ink(box);
  if (!paint.hard_edged) kept &= PlainPixels(colours, kSoftEdge);
  std::vector<Swatch> swatches = TakeSleeved(colours, sleeves, kept);
  const float least = widest * widest / 4;
  // What is left of a stump outside its sleeve vouches for nothing.
  for (const Piece& piece : FindPieces(kept)) {
    if (static_cast<float>(piece.area) < least) piece.Paint(kept, 0);
  }
  if (swatches.empty() || cv::countNonZero(kept) == 0) return;
  const Mask trunk = Closed(kept, kBodyBay * widest);
  const NearestOf nearest(kept);
  std::erase_if(swatches, [&](const Swatch& swatch) {
    const auto alike = std::ranges::count_if(swatch, [&](cv::Point pixel) {
      return ColourGap(colours(pixel), colours(nearest(pixel))) < kSoftEdge;
    });
    if (swatch.size() < kLeastSwatch) return true;
    if (ShareIn(swatch, trunk) < kMostInBay && 3 * alike < std::ssize(swatch))
      return false;
    SetAll(swatch, 255, kept);
    return true;
  });
  const float line = paint.ink_width + (paint.hard_edged ? 1 : 3.0F);
  const Mask spare = ~GrownRound(kept, paint.hard_edged ? 0 : 2);
  for (int band = 0; band < kMostBands && !swatches.empty(); ++band) {
    for (const auto& [limb, sleeve] : limbs) {
      const Mask beside = GrownRound(near == limb, line);
      Mask stump = Mask::zeros(box.size());
      const auto taken = std::erase_if(swatches, [&](const Swatch& swatch) {
        if (ShareIn(swatch, sleeve) < kLeastInSleeve ||
            ShareIn(swatch, beside) == 0)
          return false;
        SetAll(swatch, 255, stump);
        return true;
      });
      if (taken == 0) continue;
      near.setTo(limb, stump | (GrownRound(stump, paint.hard_edged ? 0 : line) &
                                spare & (near == body)));
    }
  }
}

}  // namespace gambol
