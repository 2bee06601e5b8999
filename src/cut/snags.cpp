#include "cut/snags.h"

#include "cut/capsules.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Of the figure's size: the widths of a thing that can be broken, and the gap
// that goes unseen in it.
constexpr float kThinnest = 0.012F;
constexpr float kThickest = 0.08F;
constexpr float kUnseenGap = 0.005F;
// Radii of the shoulder, within which the arm is meant to touch.
constexpr float kShoulderReach = 2.5F;
// Paint is looked for this many widths from a contact. A flank fills half of
// that disc, and a slender thing less than the share after.
constexpr float kLookAround = 1.6F;
constexpr float kSlenderShare = 0.255F;

constexpr float kHanging = 0.8F;  // The cosine of a forearm from straight down.
constexpr float kBuriedShare = 0.95F;  // Of the disc round a hand.
constexpr int kLeastContrast = 30;     // Levels across a forearm's edge,
constexpr float kMostAlike = 0.45F;    // on all but this share of it.
constexpr float kFoldedPlay = Radians(4);

Mask WithWhatItHolds(const Claims& claims, const Rig& rig, int index) {
  Mask paint = claims == index;
  for (int child = 0; child < std::ssize(rig.parts); ++child) {
    if (rig.parts[child].parent == rig.parts[index].name) {
      paint |= claims == child;
    }
  }
  return paint;
}

float ShareOfDisc(const Mask& paint, Vec2 centre, float radius) {
  float filled = 0;
  ForEachAround(
      PixelAt(centre), cvCeil(radius), paint.size(), [&](cv::Point pixel) {
        if (paint(pixel) != 0 && Distance(CentreOf(pixel), centre) < radius) {
          ++filled;
        }
      });
  return filled / (kPi * radius * radius);
}

// Whether the hand lies across the figure, with no air to show where it ends.
bool IsFolded(const Mask& solid, Chain arm) {
  const Joint& hand = arm.back();
  const Vec2 forearm = hand.at - arm[arm.size() - 2].at;
  return Normalized(forearm).y < kHanging &&
         ShareOfDisc(solid, hand.at, kLookAround * hand.radius) > kBuriedShare;
}

// Whether a forearm differs in colour from what it lies on.
bool StandsOut(const Paintwork& paint, const Mask& own, const Mask& ground,
               Chain arm) {
  const Mask inside = ShrunkRound(own, 1.5F) & ~Grown(paint.ink, 1);
  const Mask outside = ShrunkRound(ground, 1.5F) & ~Grown(paint.ink, 1);
  if (cv::countNonZero(inside) == 0 || cv::countNonZero(outside) == 0) {
    return false;
  }
  const NearestOf within(inside);
  const NearestOf without(outside);
  float edge = 0;
  float alike = 0;
  ForEachInside(own & Grown(ground, 1), [&](cv::Point pixel) {
    if (NearestBone(arm, CentreOf(pixel)) == 0) return;
    ++edge;
    if (ColourGap(paint.smoothed(within(pixel)),
                  paint.smoothed(without(pixel))) < kLeastContrast) {
      ++alike;
    }
  });
  return alike < kMostAlike * edge;
}

}  // namespace

float PlayOfSnags(const Paintwork& paint, const Claims& claims, const Rig& rig,
                  int index) {
  const Part& part = rig.parts[index];
  if (part.kind != LimbKind::kArm) return kPi;
  const Mask solid = Silhouette(paint.figure);
  const Mask moving = WithWhatItHolds(claims, rig, index) & solid;
  Mask staying = solid & ~moving;
  for (int other = 0; other < std::ssize(rig.parts); ++other) {
    // A second hand follows what it holds.
    const LimbKind kind = rig.parts[other].kind;
    if (kind == LimbKind::kArm || kind == LimbKind::kProp) {
      staying &= claims != other;
    }
  }
  const Joint& shoulder = part.joints[0];
  const bool is_guessed = part.outline.empty() && part.materials.empty();
  const bool is_lost = is_guessed && IsFolded(solid, part.joints) &&
                       !StandsOut(paint, claims == index, staying, part.joints);
  float play = is_lost ? kFoldedPlay : kPi;
  for (const Piece& contact : FindPieces(moving & Grown(staying, 1))) {
    const auto width =
        static_cast<float>(std::hypot(contact.box.width, contact.box.height));
    const Vec2 middle = MiddleOf(contact);
    const float lever = Distance(middle, shoulder.at);
    if (width < kThinnest * paint.size || width > kThickest * paint.size ||
        lever < kShoulderReach * shoulder.radius) {
      continue;
    }
    const float share = ShareOfDisc(staying, middle, kLookAround * width);
    if (share < kSlenderShare) {
      play = std::min(play, kUnseenGap * paint.size / lever);
    }
  }
  return play;
}

}  // namespace gambol
