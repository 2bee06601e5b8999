#include "cut/seams.h"

#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"
#include "cut/ink_lines.h"
#include "cut/morphology.h"
#include "cut/robe.h"
#include "cut/scraps.h"
#include "cut/strays.h"
#include "cut/stumps.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr int kLikeColour = 16;  // Levels, between pixels up to a tile apart.
// Of its radii. Paint this deep in a body is the body's, whatever lies on it.
constexpr float kBodyCore = 0.85F;
// In radii of a limb's root: its disc, how far paint must stick out of that to
// be a spur, and how far a spur is looked for.
constexpr float kRootDisc = 1.15F;
constexpr float kRootSpur = 1.5F;
constexpr float kRootReach = 3;
constexpr float kWidestInlet = 0.05F;  // Of the figure's size.

// Through even paint a seam shows the tiles' corners. There, each pixel goes
// with most of the like-coloured ones round it.
void RoundSeams(const Paintwork& paint, int tile_side, Claims& claims) {
  const int radius = 2 * tile_side / 3;
  if (radius == 0) return;
  const int step = 1 + radius / 4;
  const Claims before = claims.clone();
  Claims front_neighbour;
  cv::erode(before, front_neighbour, cv::Mat());
  const Mask painted = before != kUnclaimed;
  for (const cv::Point pixel :
       PixelsOf(GrownRound((front_neighbour != before) & painted,
                           static_cast<float>(radius)) &
                painted)) {
    std::array<std::uint8_t, kUnclaimed + 1> votes{};
    int leader = before(pixel);
    const cv::Rect window = WithMargin({pixel, cv::Size(1, 1)},
                                       radius / step * step, claims.size());
    for (int y = window.y; y < window.br().y; y += step) {
      for (int x = window.x; x < window.br().x; x += step) {
        if (painted(y, x) == 0 ||
            ColourGap(paint.smoothed(y, x), paint.smoothed(pixel)) >
                kLikeColour) {
          continue;
        }
        if (++votes[before(y, x)] > votes[leader]) leader = before(y, x);
      }
    }
    claims(pixel) = leader;
  }
}

// Spreads one part's claim into another's, through even paint within `region`.
void Seep(const Paintwork& paint, const Mask& region, int from, int into,
          Claims& claims) {
  const Mask open = region & (claims == into);
  claims.setTo(from, SpreadThroughEvenPaint(
                         paint, {{}, claims.size()},
                         GrownRound(open, 1) & (claims == from), open));
}

// Where nothing is painted between a limb and the body, the cheapest seam is
// short and square. This moves it onto the capsule of whichever is in front, so
// that a limb has a haunch to turn on, and the body no stump.
void FollowCapsule(const Paintwork& paint, const Rig& rig, int index,
                   int parent, Claims& claims) {
  const auto region = [&](const Part& part, float girth) {
    return RegionOf(part, girth, {{}, claims.size()});
  };
  const Part& limb = rig.parts[index];
  if (parent < index) {
    Seep(paint, region(limb, kRootSpur) & ~region(rig.parts[parent], 1), index,
         parent, claims);
    return;
  }
  Seep(paint, region(rig.parts[parent], kBodyCore) & ~region(limb, kRootDisc),
       parent, index, claims);
  Seep(paint, region({.joints = {limb.joints[0], limb.joints[1]}}, 0.9F), index,
       parent, claims);
}

// A limb's root is a disc, like a paper puppet's: a corner or spur of paint
// behind it would stick out as it turned, so that stays with the parent.
void TrimRoot(const Part& part, int index, int parent, Claims& claims) {
  const Joint& root = part.joints[0];
  const Vec2 along = Normalized(part.joints[1].at - root.at);
  Mask excess = Mask::zeros(claims.size());
  ForEachAround(PixelAt(root.at), cvCeil(kRootReach * root.radius),
                claims.size(), [&](cv::Point pixel) {
                  const Vec2 offset = CentreOf(pixel) - root.at;
                  if (claims(pixel) == index &&
                      Dot(offset, along) < 0.3F * root.radius &&
                      Length(offset) > kRootDisc * root.radius &&
                      NearestBone(part.joints, CentreOf(pixel)) == 0) {
                    excess(pixel) = 255;
                  }
                });
  for (const Piece& piece : FindPieces(excess)) {
    float furthest = 0;
    piece.ForEach([&](cv::Point pixel) {
      furthest = std::max(furthest, Distance(CentreOf(pixel), root.at));
    });
    if (furthest > kRootSpur * root.radius) piece.Paint(claims, parent);
  }
}

// A leg behind the body comes out where the two together narrow to the leg
// alone. Above that, paint that runs on from the body is a hem or a shadow.
void GiveBackHem(const Paintwork& paint, const Part& leg, int index, int parent,
                 Claims& claims) {
  const Mask own = claims == index;
  const float thigh = Distance(leg.joints[0].at, leg.joints[1].at);
  const float hem = EmergesAt(own | (claims == parent), leg.joints, thigh);
  if (hem == thigh) return;
  const Vec2 along = Normalized(leg.joints[1].at - leg.joints[0].at);
  Mask above = Mask::zeros(claims.size());
  for (const cv::Point pixel : PixelsOf(own)) {
    if (Dot(along, CentreOf(pixel) - leg.joints[0].at) < hem) {
      above(pixel) = 255;
    }
  }
  Seep(paint, above, parent, index, claims);
}

// Nothing shows through the body, so a stroke on it that is the colour of a leg
// behind is the body's all the same.
void CloseInlets(const Paintwork& paint, const Rig& rig, Claims& claims) {
  const int body = IndexOfPart(rig, "");
  const Mask inlets = Closed(claims <= body, kWidestInlet * paint.size / 2) &
                      RegionOf(rig.parts[body], kBodyCore, {{}, claims.size()});
  for (int index = body + 1; index < std::ssize(rig.parts); ++index) {
    if (rig.parts[index].kind == LimbKind::kLeg) {
      claims.setTo(body, inlets & (claims == index));
    }
  }
}

}  // namespace

void TidySeams(const Paintwork& paint, const Rig& rig, int tile_side,
               Claims& claims) {
  RoundSeams(paint, tile_side, claims);
  const int parts = static_cast<int>(rig.parts.size());
  for (int index = 0; index < parts; ++index) {
    const Part& part = rig.parts[index];
    if (!Swings(part.kind)) continue;
    const int parent = IndexOfPart(rig, part.parent);
    FollowCapsule(paint, rig, index, parent, claims);
    TrimRoot(part, index, parent, claims);
    ReturnStrays(paint, rig, index, claims);
    if (part.kind == LimbKind::kLeg && parent < index) {
      GiveBackHem(paint, part, index, parent, claims);
    }
  }
  ReturnStumps(paint, rig, claims);
  KeepRobeWhole(rig, claims);
  CloseInlets(paint, rig, claims);
  HandOutInk(paint, parts, claims);
  SweepUpScraps(paint, rig, claims);
}

}  // namespace gambol
