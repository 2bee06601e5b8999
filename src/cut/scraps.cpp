#include "cut/scraps.h"

#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"
#include "cut/contact.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr float kSliver = 0.006F;  // Half its width, of the figure's size.
// Of a part's largest piece. A smaller one is a slip of the scissors.
constexpr double kSlipShare = 0.02;
constexpr float kLargestSlip = 0.025F;  // Its side, of the figure's size.
constexpr int kHaloAlpha = 24;

float Equally(cv::Point /*own*/, cv::Point /*other*/) { return 1; }

// A sliver that a part has along a seam would be left hanging in the air, so it
// goes with the broad paint beside it.
void ShaveSlivers(const Paintwork& paint, const Rig& rig, Claims& claims) {
  const float radius = std::max(kSliver * paint.size, 1.0F);
  Claims broad(claims.size(), kUnclaimed);
  Mask slivers = Mask::zeros(claims.size());
  for (int index = 0; index < std::ssize(rig.parts); ++index) {
    const Mask whole = claims == index;
    const cv::Rect box = BoxWithMargin(whole, cvCeil(radius) + 1);
    if (box.empty()) continue;
    const Mask own = whole(box);
    // Where the part is meant to be thin, as a wand is, it keeps its paint.
    Part core = rig.parts[index];
    for (Joint& joint : core.joints) {
      joint.radius = std::min(joint.radius, 2 * radius);
    }
    Mask kept = own & GrownRound(ShrunkRound(own, radius), radius + 1);
    broad(box).setTo(index, kept);
    if (!IsTrunk(core.kind)) kept |= RegionOf(core, 1, box);
    slivers(box) |= own & ~kept;
  }
  for (const Piece& piece : FindPieces(slivers)) {
    const int heir = ChiefNeighbour(broad, piece, kUnclaimed, Equally);
    if (heir != kUnclaimed) piece.Paint(claims, heir);
  }
}

// The faint rim of the figure goes with the solid paint beside it, or it would
// be left behind as a hairline.
void FollowSolidPaint(const Picture& figure, Claims& claims) {
  const Mask solid = Silhouette(figure);
  for (const cv::Point pixel : PixelsOf((claims != kUnclaimed) & ~solid)) {
    int nearest = INT_MAX;
    ForEachAround(pixel, 2, claims.size(), [&](cv::Point other) {
      const int distance = (other - pixel).dot(other - pixel);
      if (solid(other) == 0 || distance >= nearest) return;
      nearest = distance;
      claims(pixel) = claims(other);
    });
  }
}

// Resampling leaves a halo further out, which any part may have claimed. A leg
// that had some from the far side of the body would be restored as far.
void ShareOutHalo(const Picture& figure, Claims& claims) {
  const Mask visible = Silhouette(figure, kHaloAlpha);
  const Mask halo = (claims != kUnclaimed) & ~Grown(visible, 1);
  if (cv::countNonZero(halo) == 0 || cv::countNonZero(visible) == 0) return;
  const NearestOf nearest(visible);
  ForEachInside(halo, [&](cv::Point at) { claims(at) = claims(nearest(at)); });
}

// A fleck cut off from the rest of its part would fly about attached to
// nothing, so it goes to whatever surrounds it. A larger piece stays if the
// part's capsules join it to the rest, under the body or across another limb.
void DropSlips(const Paintwork& paint, const Part& part, int index, int body,
               Claims& claims) {
  const std::vector<Piece> pieces = FindPieces(claims == index);
  if (pieces.size() < 2) return;
  const Mask region = RegionOf(part, 1, {{}, claims.size()});
  const Piece& main = *std::ranges::max_element(
      pieces, {},
      [&](const Piece& piece) { return piece.area * piece.Mean(region); });
  Mask joined =
      (claims == index) | (region & (claims != kUnclaimed) &
                           (claims != (body > index ? body : kUnclaimed)));
  if (IsTrunk(part.kind)) {
    joined |= (claims < index) &
              GrownRound(claims == index, kWidestCrossing * paint.size / 2);
  }
  const double least = std::min<double>(kSlipShare * main.area,
                                        std::pow(kLargestSlip * paint.size, 2));
  cv::floodFill(joined, {main.runs[0].begin, main.runs[0].y}, 1, nullptr, 0, 0,
                8);
  for (const Piece& piece : pieces) {
    if (&piece == &main || (piece.area >= least && piece.Most(joined) == 1)) {
      continue;
    }
    const int heir = ChiefNeighbour(claims, piece, index, Equally);
    if (heir != kUnclaimed) {
      piece.Paint(claims, heir);
    } else if (part.kind == LimbKind::kLeg ||
               DistanceToChain(part.joints, MiddleOf(piece)) >
                   kWidestCrossing * paint.size) {
      piece.Paint(claims, body);  // A sparkle by a foot does not walk.
    }
  }
}

}  // namespace

void SweepUpScraps(const Paintwork& paint, const Rig& rig, Claims& claims) {
  if (!paint.hard_edged) ShaveSlivers(paint, rig, claims);
  Claims seen = SeenClaims(paint, claims);
  for (int index = 0; index < std::ssize(rig.parts); ++index) {
    DropSlips(paint, rig.parts[index], index, IndexOfPart(rig, ""), seen);
  }
  seen.copyTo(claims, seen != kUnclaimed);
  FollowSolidPaint(paint.figure, claims);
  ShareOutHalo(paint.figure, claims);
}

}  // namespace gambol
