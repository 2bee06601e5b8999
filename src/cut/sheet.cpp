#include "cut/sheet.h"

#include <map>
#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"
#include "cut/morphology.h"
#include "cut/restore.h"
#include "cut/skinning.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Levels. Two parts that differ by less have no edge between them.
constexpr int kLeastEdge = 24;
constexpr int kEvenPaint = 14;  // And by less than this, they are one paint.
// Of the figure's size: the shortest such seam, and the width of its blend.
constexpr float kLeastSeam = 0.012F;
constexpr float kFeather = 0.008F;
// In radii of the root joint: how far round it, and along the limb, a weld
// runs.
constexpr float kWeldRadius = 2.2F;
constexpr float kTailWeldRadius = 3.5F;
constexpr float kWeldAlong = 0.25F;
// What is left of a far limb's light.
constexpr double kFarShade = 0.8;

// Where a part lies over another, the painter's soft edge mixed the two. This
// takes the other's colour back out, and leaves the edge as alpha.
void UnmixEdge(const Picture& figure, const Mask& own, const Mask& behind,
               const Mask& ink, Picture& sheet) {
  const Mask near_own = GrownRound(own, 1.5F);
  const Mask backdrop = behind & ~near_own;
  for (const cv::Point pixel : PixelsOf((own & GrownRound(behind, 1.5F)) |
                                        (behind & near_own & ~ink))) {
    const std::optional<cv::Vec4b> under =
        MeanAround(figure, backdrop, pixel, 2);
    if (!under || figure(pixel)[kAlpha] < 255) continue;
    cv::Vec4b over = *under;
    ForEachAround(pixel, 1, figure.size(), [&](cv::Point other) {
      if (own(other) != 0 &&
          ColourGap(figure(other), *under) > ColourGap(over, *under)) {
        over = figure(other);
      }
    });
    if (ColourGap(over, *under) < kLeastEdge) continue;
    const auto from_under = [&](cv::Vec4b colour) {
      return cv::Vec3f(colour[0] - (*under)[0], colour[1] - (*under)[1],
                       colour[2] - (*under)[2]);
    };
    const cv::Vec3f full = from_under(over);
    const cv::Vec3f seen = from_under(figure(pixel));
    const float share = std::clamp(seen.dot(full) / full.dot(full), 0.0F, 1.0F);
    // A pixel that is no mixture of the two is a third colour, and stays.
    if (cv::norm(seen - full * share) > kLeastEdge) continue;
    over[kAlpha] = cv::saturate_cast<std::uint8_t>(255 * share);
    sheet(pixel) = over;
  }
}

// The pixels of `own` that touch `other` with no painted edge between them.
Mask EvenSeam(const Paintwork& paint, cv::Rect box, const Mask& own,
              const Mask& other) {
  const Picture smoothed = paint.smoothed(box);
  const Mask inked = GrownRound(paint.ink(box), 2);
  const Mask opaque = Silhouette(smoothed, 250);
  const Mask this_side = own & opaque;
  const Mask that_side = other & opaque;
  Mask seam = Mask::zeros(box.size());
  for (const cv::Point pixel :
       PixelsOf(this_side & GrownRound(that_side, 1.5F) & ~inked)) {
    if (ColourGap(*MeanAround(smoothed, this_side, pixel, 2),
                  *MeanAround(smoothed, that_side, pixel, 2)) < kEvenPaint) {
      seam(pixel) = 255;
    }
  }
  // A few matching pixels along a drawn edge are chance.
  for (const Piece& piece : FindPieces(seam)) {
    if (static_cast<float>(piece.area) < kLeastSeam * paint.size) {
      piece.Paint(seam, 0);
    }
  }
  return seam;
}

// The stretch of an even seam that lies round and behind a part's root.
Mask Weld(Mask seam, cv::Point origin, const Part& part) {
  const Joint root = BoneJoints(part)[0];
  const Vec2 along = Normalized(part.joints[1].at - part.joints[0].at);

  // A thigh swings little, so all of it can be joined on.
  const float joined = part.kind == LimbKind::kLeg
                           ? Distance(part.joints[0].at, part.joints[1].at)
                           : 0;
  const float furthest =
      joined + (part.kind == LimbKind::kArm ? kWeldAlong : 1) * root.radius;
  const float radius =
      joined +
      (Trails(part.kind) ? kTailWeldRadius : kWeldRadius) * root.radius;
  for (const cv::Point pixel : PixelsOf(seam)) {
    const Vec2 offset = CentreOf(pixel + origin) - root.at;
    if (Length(offset) > radius || Dot(offset, along) > furthest) {
      seam(pixel) = 0;
    }
  }
  return seam;
}

// A haunch may run on into a tail, or a shoulder into a neck, with none of the
// body between. Each is then joined to the other's paint as it is to the
// body's.
Mask Neighbours(const Claims& claims, const Rig& rig, int index) {
  const auto extends_trunk = [](const Part& part) {
    return part.kind == LimbKind::kHead || part.kind == LimbKind::kTail;
  };
  const Part& part = rig.parts[index];
  Mask paint = Mask::zeros(claims.size());
  for (int other = 0; other < std::ssize(rig.parts); ++other) {
    const Part& neighbour = rig.parts[other];
    if ((part.kind == LimbKind::kLeg && extends_trunk(neighbour)) ||
        (neighbour.kind == LimbKind::kLeg && extends_trunk(part))) {
      paint |= claims == other;
    }
  }
  return paint;
}

// Along an even seam the part behind keeps the picture's own paint, and the one
// in front fades into it.
void BlendEvenSeams(const Paintwork& paint, const Claims& claims,
                    const Rig& rig, int index, cv::Rect box, Picture& sheet) {
  const float width = std::max(kFeather * paint.size, 2.0F);
  const Mask own = claims(box) == index;
  const Mask opaque = Silhouette(paint.figure(box), 250);
  Mask others = claims(box) != kUnclaimed;
  // Two limbs part as they move, and each then needs its own edge.
  for (int other = 0; other < std::ssize(rig.parts); ++other) {
    if (Swings(rig.parts[index].kind) && Swings(rig.parts[other].kind)) {
      others &= claims(box) != other;
    }
  }
  const Mask in_front = (claims(box) < index) & others;
  const Mask under = EvenSeam(paint, box, own, in_front);
  paint.figure(box).copyTo(
      sheet, SpreadThroughEvenPaint(
                 paint, box, under,
                 GrownRound(under, width + 1) & (own | in_front) & opaque));

  const Mask over = EvenSeam(paint, box, own, (claims(box) > index) & others);
  if (cv::countNonZero(over) == 0) return;
  const cv::Mat1f distance = DistanceTo(over);
  for (const cv::Point pixel : PixelsOf(SpreadThroughEvenPaint(
           paint, box, over, (distance < width - 1) & own & opaque))) {
    sheet(pixel)[kAlpha] =
        cv::saturate_cast<std::uint8_t>(255 * (distance(pixel) + 1) / width);
  }
}

// Darker and a little richer, as a painter shades: plain darkening would turn
// yellow to olive.
cv::Vec4b InShadow(cv::Vec4b colour) {
  const double brightest =
      std::max({colour[0], colour[1], colour[2], std::uint8_t{1}});
  for (int channel = 0; channel < kAlpha; ++channel) {
    colour[channel] = cv::saturate_cast<std::uint8_t>(
        kFarShade * colour[channel] * std::sqrt(colour[channel] / brightest));
  }
  return colour;
}

cv::Vec4b NearestColourOf(const Picture& figure, cv::Vec4b wanted,
                          cv::Vec4b avoided) {
  cv::Vec4b best = avoided;
  for (const cv::Vec4b& colour : figure) {
    if (colour[kAlpha] != 0 &&
        ColourGap(colour, wanted) < ColourGap(best, wanted)) {
      best = colour;
    }
  }
  return best;
}

}  // namespace

Sheet CutSheet(const Paintwork& paint, const Claims& claims, const Rig& rig,
               int index, int parent) {
  const Part& part = rig.parts[index];
  Mask extent = claims == index;
  if (cv::countNonZero(extent) == 0) return {};
  extent |= RegionOf(part, 1, {{}, claims.size()});
  const cv::Rect box = WithMargin(
      cv::boundingRect(extent),
      cvCeil(paint.ink_width + 2 * kFeather * paint.size) + 5, claims.size());

  const Mask own = claims(box) == index;
  Sheet sheet{.picture = Picture::zeros(box.size()),
              .origin = box.tl(),
              .weld = Mask::zeros(box.size())};
  paint.figure(box).copyTo(sheet.picture, own);
  if (!paint.hard_edged) {
    UnmixEdge(paint.figure(box), own,
              (claims(box) > index) & (claims(box) != kUnclaimed),
              paint.ink(box), sheet.picture);
  }
  RestoreHiddenPaint(paint, claims, rig, index, box, sheet.picture);
  if (!paint.hard_edged) {
    BlendEvenSeams(paint, claims, rig, index, box, sheet.picture);
  }
  if (parent == index) return sheet;
  const Mask parents = claims(box) == parent;
  const Mask even =
      EvenSeam(paint, box, own, parents | Neighbours(claims(box), rig, index));
  const Mask contact = own & GrownRound(parents, 1.5F);
  if (part.kind == LimbKind::kArm && parent < index) {
    // Sliding out, it would leave the body with a cut edge.
    sheet.weld = even;
  } else if (Swings(part.kind)) {
    sheet.weld = Weld(even, box.tl(), part);
  } else if (part.kind == LimbKind::kHead) {
    // A head turns so little that bending is safer than sliding. In pixel art
    // it only shifts.
    sheet.weld = paint.hard_edged ? even : even | contact;
  } else {
    // A tail is joined on whatever is painted across its root.
    sheet.weld = even | Weld(contact, box.tl(), part);
  }
  return sheet;
}

Sheet WornAgain(const Sheet& sheet, cv::Point offset, const Paintwork& paint) {
  Sheet copy{.origin = sheet.origin + offset, .weld = sheet.weld};
  if (sheet.picture.empty()) return copy;
  copy.picture = Picture(sheet.picture.size());
  std::ranges::transform(sheet.picture, copy.picture.begin(), InShadow);
  if (!paint.hard_edged) return copy;
  // Pixel art is shaded with the colours it already has.
  std::map<std::array<int, 3>, cv::Vec4b> shades;
  std::ranges::transform(sheet.picture, copy.picture, copy.picture.begin(),
                         [&](cv::Vec4b lit, cv::Vec4b dark) {
                           if (lit[kAlpha] == 0) return lit;
                           const auto [shade, is_new] =
                               shades.try_emplace({lit[0], lit[1], lit[2]});
                           if (is_new) {
                             shade->second =
                                 NearestColourOf(paint.figure, dark, lit);
                           }
                           return shade->second;
                         });
  return copy;
}

}  // namespace gambol
