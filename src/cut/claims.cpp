#include "cut/claims.h"

#include "cut/brushed_claims.h"
#include "cut/evidence.h"
#include "cut/labelling.h"
#include "cut/seams.h"
#include "rig/pixel_points.h"

namespace gambol {
namespace {

// A seam through even paint costs as much as misplacing a strip beside it that
// is this share of the figure's size wide, at one nat a pixel.
constexpr float kSeamCost = 0.1F;
// Along a painted edge it costs this share of that.
constexpr float kEdgeDiscount = 0.02F;
constexpr float kEdgeGap = 12;       // Levels; about half an edge.
constexpr float kImpossible = 1000;  // Nats.
// Each round learns the parts' colours from the claims of the one before.
constexpr int kRounds = 3;

std::vector<Bond> BondsOf(const Paintwork& paint, const Mosaic& mosaic) {
  std::vector<Bond> bonds;
  for (const auto& [first, second, length] : mosaic.borders) {
    const Mosaic::Tile& a = mosaic.tiles[first];
    const Mosaic::Tile& b = mosaic.tiles[second];
    const float gap =
        static_cast<float>(ColourGap(a.colour, b.colour)) / kEdgeGap;
    // A line runs on from part to part, so it holds nothing together.
    const float evenness =
        a.is_ink && b.is_ink ? 0.1F : std::exp(-gap * gap / 2);
    bonds.push_back({first, second,
                     kSeamCost * paint.size * static_cast<float>(length) *
                         (kEdgeDiscount + evenness)});
  }
  return bonds;
}

void SpreadAttachment(const Mosaic& mosaic, const std::vector<int>& owners,
                      std::vector<bool>& attached) {
  for (bool spreading = true; spreading;) {
    spreading = false;
    for (const auto& [first, second, length] : mosaic.borders) {
      if (owners[first] != owners[second] ||
          attached[first] == attached[second]) {
        continue;
      }
      attached[first] = attached[second] = spreading = true;
    }
  }
}

// Whether two tiles of one part are of a colour, with only a limb between.
bool RunsOnUnderLimb(const Mosaic& mosaic, const Rig& rig,
                     const std::vector<int>& owners, int from, int to) {
  const Mosaic::Tile& start = mosaic.tiles[from];
  const Mosaic::Tile& end = mosaic.tiles[to];
  if (ColourGap(start.colour, end.colour) > 2 * kEdgeGap) return false;
  const float length = Distance(start.centre, end.centre);
  for (int step = 1; static_cast<float>(step) < length; ++step) {
    const int tile = mosaic.tile_at(PixelAt(
        Lerp(start.centre, end.centre, static_cast<float>(step) / length)));
    if (tile == Mosaic::kClear) return false;
    if (owners[tile] != owners[from] && !mosaic.tiles[tile].is_ink &&
        (owners[tile] > owners[from] ||
         !Swings(rig.parts[owners[tile]].kind))) {
      return false;
    }
  }
  return true;
}

// The tiles that are in their part's capsules, or joined to such. A skirt or a
// mane may also run on under a limb and come out beyond it.
std::vector<bool> AttachedTiles(const Paintwork& paint, const Mosaic& mosaic,
                                const Rig& rig, const std::vector<int>& owners,
                                const Placement& placement) {
  std::vector<bool> attached(owners.size());
  for (int tile = 0; tile < std::ssize(owners); ++tile) {
    attached[tile] = placement.within(tile, owners[tile]) != 0;
  }
  SpreadAttachment(mosaic, owners, attached);
  const std::vector<bool> mainland = attached;
  for (int tile = 0; tile < std::ssize(owners); ++tile) {
    if (mosaic.tiles[tile].is_ink || !IsTrunk(rig.parts[owners[tile]].kind)) {
      continue;
    }
    for (int other = 0; other < std::ssize(owners) && !attached[tile];
         ++other) {
      attached[tile] =
          mainland[other] && owners[other] == owners[tile] &&
          Distance(mosaic.tiles[tile].centre, mosaic.tiles[other].centre) <
              kWidestCrossing * paint.size &&
          RunsOnUnderLimb(mosaic, rig, owners, tile, other);
    }
  }
  SpreadAttachment(mosaic, owners, attached);
  return attached;
}

// A part is one piece of paper. This rules out its claim to any island, such as
// a hat that looked like the body, so that the island goes with what it
// touches.
void DisownIslands(const Mosaic& mosaic, const std::vector<int>& owners,
                   const std::vector<bool>& attached, Placement& placement) {
  std::vector<bool> touches(owners.size());
  for (const Mosaic::Border& border : mosaic.borders) {
    touches[border.first] = touches[border.second] = true;
  }
  for (int tile = 0; tile < std::ssize(owners); ++tile) {
    if (!attached[tile] && !mosaic.tiles[tile].is_ink && touches[tile]) {
      placement.chance(tile, owners[tile]) *= 1e-9F;
    }
  }
}

std::vector<int> ShareOutTiles(const Paintwork& paint, const Mosaic& mosaic,
                               const Rig& rig) {
  Placement placement = JudgePlacement(paint, mosaic, rig);
  ObeyStrokes(mosaic, rig, placement);
  const std::vector<Bond> bonds = BondsOf(paint, mosaic);
  cv::Mat1f owned = placement.sure.clone();
  for (int round = 1;; ++round) {
    cv::Mat1f costs = placement.chance.mul(JudgeColours(mosaic, owned));
    for (int tile = 0; tile < costs.rows; ++tile) {
      for (float& cost : std::span(costs[tile], costs.cols)) {
        cost = (cost > 0 ? -std::log(cost) : kImpossible) *
               static_cast<float>(mosaic.tiles[tile].area);
      }
    }
    std::vector<int> owners = CheapestLabels(costs, bonds);
    if (round == kRounds) return owners;
    DisownIslands(mosaic, owners,
                  AttachedTiles(paint, mosaic, rig, owners, placement),
                  placement);
    owned = placement.sure * 0.05;
    for (int tile = 0; tile < owned.rows; ++tile) {
      owned(tile, owners[tile]) =
          std::min(4 * placement.chance(tile, owners[tile]), 1.0F);
    }
  }
}

}  // namespace

int IndexOfPart(const Rig& rig, const std::string& name) {
  const auto found = name.empty()
                         ? std::ranges::find_if(rig.parts, IsRoot)
                         : std::ranges::find(rig.parts, name, &Part::name);
  return static_cast<int>(found - rig.parts.begin());
}

Claims ClaimPaint(const Paintwork& paint, const Rig& rig) {
  const Mosaic mosaic = MakeMosaic(paint);
  const std::vector<int> owners = ShareOutTiles(paint, mosaic, rig);
  Claims claims(paint.figure.size());
  std::ranges::transform(mosaic.tile_at, claims.begin(), [&](int tile) {
    return tile == Mosaic::kClear ? kUnclaimed : owners[tile];
  });
  TidySeams(paint, rig, mosaic.tile_side, claims);
  return claims;
}

}  // namespace gambol
