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
constexpr double kMostAlike = 0.33;      // To the body's paint nearest it.
constexpr std::size_t kLeastSwatch = 5;  // Pixels.
constexpr int kSoftEdge = 30;            // Levels across three pixels.
constexpr int kDeepestShade = 60;        // Levels, within one cloth.
constexpr int kMostBands = 3;  // Of colour, one after another up a limb.

using Swatch = std::vector<cv::Point>;  // A patch of even paint.

template <class Predicate>
double Share(const Swatch& swatch, Predicate holds) {
  return static_cast<double>(std::ranges::count_if(swatch, holds)) /
         static_cast<double>(swatch.size());
}

double ShareIn(const Swatch& swatch, const Mask& mask) {
  return Share(swatch, [&](cv::Point pixel) { return mask(pixel) != 0; });
}

void SetAll(const Swatch& swatch, std::uint8_t value, Mask& mask) {
  for (const cv::Point pixel : swatch) mask(pixel) = value;
}

// Whether a limb has paint of its own, and no one has said where that ends.
bool IsGuessed(const Rig& rig, const Part& limb) {
  const Chain thigh = Chain(limb.joints).first(2);
  const auto is_on_it = [&](const BrushStroke& stroke) {
    return !stroke.part.empty() &&
           std::ranges::any_of(stroke.points, [&](Vec2 point) {
             return DistanceToChain(thigh, point) < stroke.radius;
           });
  };
  return !limb.hidden && limb.copy_of.empty() && limb.outline.empty() &&
         std::ranges::none_of(rig.strokes, is_on_it);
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
    if (swatch.size() >= kLeastSwatch) sleeved.push_back(std::move(swatch));
  }
  return sleeved;
}

// The swatches that stick out of the rest of the body, `kept`, and are of
// another colour. The others are added to it.
std::vector<Swatch> FindStumps(const Picture& colours, const Mask& sleeves,
                               float radius, Mask& kept) {
  std::vector<Swatch> swatches = TakeSleeved(colours, sleeves, kept);
  // What is left of a stump outside its sleeve vouches for nothing.
  for (const Piece& piece : FindPieces(kept)) {
    if (static_cast<float>(4 * piece.area) < radius * radius) {
      piece.Paint(kept, 0);
    }
  }
  if (swatches.empty() || cv::countNonZero(kept) == 0) return {};
  const Mask trunk = Closed(kept, kBodyBay * radius);
  const NearestOf nearest(kept);
  const auto is_alike = [&](cv::Point pixel) {
    return ColourGap(colours(pixel), colours(nearest(pixel))) < kDeepestShade;
  };
  std::erase_if(swatches, [&](const Swatch& swatch) {
    const bool stays = ShareIn(swatch, trunk) >= kMostInBay ||
                       Share(swatch, is_alike) >= kMostAlike;
    if (stays) SetAll(swatch, 255, kept);
    return stays;
  });
  return swatches;
}

// Takes out of `stumps` those in a limb's sleeve that reach `beside` it.
Mask TakeTouching(const Mask& sleeve, const Mask& beside,
                  std::vector<Swatch>& stumps) {
  Mask taken = Mask::zeros(sleeve.size());
  std::erase_if(stumps, [&](const Swatch& stump) {
    const bool touches =
        ShareIn(stump, sleeve) >= kLeastInSleeve && ShareIn(stump, beside) > 0;
    if (touches) SetAll(stump, 255, taken);
    return touches;
  });
  return taken;
}

}  // namespace

void ReturnStumps(const Paintwork& paint, const Rig& rig, Claims& claims) {
  const int body = IndexOfPart(rig, "");
  const float line = paint.ink_width + (paint.hard_edged ? 1 : 3.0F);
  const cv::Rect box = BoxWithMargin(claims == body, cvCeil(line) + 1);
  std::vector<std::pair<int, Mask>> limbs;
  Mask sleeves = Mask::zeros(box.size());
  float widest = 0;
  for (int index = body + 1; index < std::ssize(rig.parts); ++index) {
    const Part& part = rig.parts[index];
    if (!Swings(part.kind) || !IsGuessed(rig, part)) continue;
    sleeves |= limbs.emplace_back(index, SleeveOf(part, box)).second;
    widest = std::max(widest, part.joints[1].radius);
  }
  if (limbs.empty() || box.empty()) return;

  Claims near = claims(box);
  const Picture colours = paint.smoothed(box);
  Mask kept = (near == body) & Silhouette(colours, 255) & ~paint.ink(box);
  if (!paint.hard_edged) kept &= PlainPixels(colours, kSoftEdge);
  std::vector<Swatch> stumps = FindStumps(colours, sleeves, widest, kept);
  if (stumps.empty()) return;
  // A stump takes its soft edge and its outline with it.
  const float edge = paint.hard_edged ? 0 : line;
  const Mask loose = ~GrownRound(kept, std::min(edge, 2.0F));
  for (int band = 0; band < kMostBands && !stumps.empty(); ++band) {
    for (const auto& [limb, sleeve] : limbs) {
      const Mask taken =
          TakeTouching(sleeve, GrownRound(near == limb, line), stumps);
      near.setTo(limb,
                 taken | (GrownRound(taken, edge) & loose & (near == body)));
    }
  }
}

}  // namespace gambol
