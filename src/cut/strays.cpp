#include "cut/strays.h"

#include <optional>

#include "cut/capsules.h"
#include "cut/contact.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Levels: paint within the first of its neighbour's runs on from it, and paint
// beyond the second is something else.
constexpr int kRunsOn = 22;
constexpr int kUnlike = 48;
// In the limb's radii: its core and its sleeve, how far a flap sticks out of
// that, and the reach of its hand or foot.
constexpr float kCore = 0.6F;
constexpr float kSleeve = 1.15F;
constexpr float kFlap = 0.8F;
constexpr float kEndReach = 2;
// Of the limb's paint: the largest stray, and the least that is left in one
// piece without it.
constexpr double kLargestStray = 0.22;
constexpr double kLeastWhole = 0.9;

// For each pixel of the arm that a trunk's paint runs on into, that trunk.
// Every step is held to the colour at the seam, so that shading leads nowhere.
Claims Intrusions(const Paintwork& paint, const Rig& rig, const Mask& own,
                  const Claims& claims) {
  Claims from(claims.size(), kUnclaimed);
  const Mask open = own & ~paint.ink;
  for (const cv::Point seed : PixelsOf(Grown(open, 1) & ~own & ~paint.ink &
                                       Silhouette(paint.figure, 255))) {
    if (!IsTrunk(rig.parts[claims(seed)].kind)) continue;
    for (std::vector front{seed}; !front.empty();) {
      const cv::Point pixel = front.back();
      front.pop_back();
      ForEachAround(pixel, 1, own.size(), [&](cv::Point next) {
        if (open(next) == 0 || from(next) != kUnclaimed ||
            ColourGap(paint.smoothed(seed), paint.smoothed(next)) > kRunsOn) {
          return;
        }
        from(next) = claims(seed);
        front.push_back(next);
      });
    }
  }
  return from;
}

bool StaysWholeWithout(const Mask& own, const Piece& piece) {
  Mask rest = own.clone();
  piece.Paint(rest, 0);
  const std::vector<Piece> pieces = FindPieces(rest);
  return piece.area < kLargestStray * cv::countNonZero(own) &&
         pieces[0].area > kLeastWhole * cv::countNonZero(rest);
}

// For each pixel of a limb, the nearest one of its core. It looks only within
// the limb's box, which is a small part of the figure's.
class NearestInLimb {
 public:
  NearestInLimb(const Mask& core, const Mask& limb)
      : box_(BoxWithMargin(limb, 0)), nearest_(core(box_)) {}

  cv::Point operator()(cv::Point pixel) const {
    return nearest_(pixel - box_.tl()) + box_.tl();
  }

 private:
  cv::Rect box_;
  NearestOf nearest_;
};

// Whether most of a piece's paint differs from the limb's own beside it.
bool IsForeign(const Paintwork& paint, const NearestInLimb& nearest,
               const Piece& piece) {
  int unlike = 0;
  piece.ForEach([&](cv::Point pixel) {
    if (paint.ink(pixel) == 0 &&
        ColourGap(paint.smoothed(pixel), paint.smoothed(nearest(pixel))) >
            kUnlike) {
      ++unlike;
    }
  });
  return 2 * unlike > piece.area;
}

void ReturnIntrusions(const Paintwork& paint, const Rig& rig, int arm,
                      Claims& claims) {
  const Mask own = claims == arm;
  const Claims from = Intrusions(paint, rig, own, claims);
  const Mask shoulder =
      RegionOf({.joints = {rig.parts[arm].joints[0]}}, 1, {{}, own.size()});
  // The shaded side of a sleeve also runs on into the shirt, but is not
  // foreign.
  const Mask rest =
      Shrunk(own & (from == kUnclaimed), 2) & ~Grown(paint.ink, 1);
  if (cv::countNonZero(rest) == 0) return;
  const NearestInLimb nearest(rest, own);
  for (const Piece& piece : FindPieces(from != kUnclaimed)) {
    if (piece.Most(shoulder) == 0 && IsForeign(paint, nearest, piece) &&
        StaysWholeWithout(own, piece)) {
      piece.ForEach([&](cv::Point pixel) { claims(pixel) = from(pixel); });
    }
  }
}

// The part that most of a piece's edge runs on into, or kUnclaimed.
int LikestNeighbour(const Paintwork& paint, const Claims& claims, int owner,
                    const Piece& piece) {
  return ChiefNeighbour(
      claims, piece, owner, [&](cv::Point own, cv::Point other) {
        const int gap = ColourGap(paint.smoothed(own), paint.smoothed(other));
        return 1 / static_cast<float>(gap + kRunsOn);
      });
}

void ReturnFlaps(const Paintwork& paint, const Rig& rig, int limb,
                 Claims& claims) {
  const Part& part = rig.parts[limb];
  const Chain chain = part.joints;
  const bool is_arm = part.kind == LimbKind::kArm;
  const cv::Rect frame({}, claims.size());
  const int parent = IndexOfPart(rig, part.parent);
  const Mask own = claims == limb;
  const Mask by_parent = Grown(claims == parent, 1);
  const Mask core = own & RegionOf(part, kCore, frame) & ~Grown(paint.ink, 1);
  if (cv::countNonZero(core) == 0) return;
  std::optional<NearestInLimb> nearest;  // Most limbs never need it.
  const auto is_foreign = [&](const Piece& piece) {
    if (!nearest) nearest.emplace(core, own);
    return IsForeign(paint, *nearest, piece);
  };
  for (const Piece& piece : FindPieces(own & ~RegionOf(part, kSleeve, frame))) {
    float furthest = 0;
    float from_end = HUGE_VALF;
    piece.ForEach([&](cv::Point pixel) {
      furthest = std::max(furthest, DistanceToChain(chain, CentreOf(pixel)));
      from_end = std::min(from_end, Distance(CentreOf(pixel), chain.back().at));
    });
    const bool by_end = from_end <= kEndReach * chain.back().radius;
    const bool on_parent = piece.Most(by_parent) > 0;
    if (is_arm && on_parent && !by_end && furthest > kFlap * chain[1].radius) {
      piece.Paint(claims, parent);
    } else if ((is_arm ? on_parent : !by_end) &&
               furthest > kFlap / 2 * chain[1].radius &&
               piece.area < kLargestStray * cv::countNonZero(own) &&
               is_foreign(piece)) {
      const int heir = LikestNeighbour(paint, claims, limb, piece);
      if (heir != kUnclaimed) piece.Paint(claims, heir);
    }
  }
}

}  // namespace

void ReturnStrays(const Paintwork& paint, const Rig& rig, int limb,
                  Claims& claims) {
  const Part& part = rig.parts[limb];
  ReturnFlaps(paint, rig, limb, claims);
  if (part.kind == LimbKind::kArm && !paint.hard_edged &&
      part.outline.empty()) {
    ReturnIntrusions(paint, rig, limb, claims);
  }
}

}  // namespace gambol
