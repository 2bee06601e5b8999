#include "cut/claims.h"

#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"
#include "cut/evidence.h"
#include "cut/labelling.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// A seam through even paint costs as much as misplacing a strip beside it that
// is this share of the figure's size wide, at one nat a pixel.
constexpr float kSeamCost = 0.035F;
// Along a painted edge it costs this share of that.
constexpr float kEdgeDiscount = 0.06F;
constexpr float kEdgeGap = 16;       // Levels; about half an edge.
constexpr float kImpossible = 1000;  // Nats.
// Each round learns the parts' colours from the claims of the one before.
constexpr int kRounds = 3;
// In radii of a limb's root: its disc, how far paint must stick out of that to
// be a spur, and how far a spur is looked for.
constexpr float kRootDisc = 1.15F;
constexpr float kRootSpur = 1.5F;
constexpr float kRootReach = 3;
// Of a part's largest piece. A smaller one is a slip of the scissors.
constexpr double kSlipShare = 0.02;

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

// A part is one piece of paper. This rules out its claim to any island that is
// not in its capsules, such as a hat that looked like the body, so that the
// island goes with what it touches.
void DisownIslands(const Mosaic& mosaic, const std::vector<int>& owners,
                   Placement& placement) {
  std::vector<bool> attached(owners.size());
  for (int tile = 0; tile < std::ssize(owners); ++tile)
    attached[tile] = placement.within(tile, owners[tile]) != 0;
  for (bool spreading = true; spreading;) {
    spreading = false;
    for (const auto& [first, second, length] : mosaic.borders) {
      const bool by_line =
          mosaic.tiles[first].is_ink && mosaic.tiles[second].is_ink;
      if (owners[first] != owners[second] ||
          attached[first] == attached[second] || by_line)
        continue;
      attached[first] = attached[second] = spreading = true;
    }
  }
  std::vector<bool> touches(owners.size());
  for (const Mosaic::Border& border : mosaic.borders)
    touches[border.first] = touches[border.second] = true;
  for (int tile = 0; tile < std::ssize(owners); ++tile) {
    if (!attached[tile] && !mosaic.tiles[tile].is_ink && touches[tile])
      placement.chance(tile, owners[tile]) *= 1e-9F;
  }
}

std::vector<int> ShareOutTiles(const Paintwork& paint, const Mosaic& mosaic,
                               const Rig& rig) {
  Placement placement = JudgePlacement(paint, mosaic, rig);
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
    DisownIslands(mosaic, owners, placement);
    owned = placement.sure * 0.05;
    for (int tile = 0; tile < owned.rows; ++tile) {
      owned(tile, owners[tile]) =
          std::min(4 * placement.chance(tile, owners[tile]), 1.0F);
    }
  }
}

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
            static_cast<float>(ColourGap(paint.smoothed(y, x),
                                         paint.smoothed(pixel))) > kEdgeGap)
          continue;
        if (++votes[before(y, x)] > votes[leader]) leader = before(y, x);
      }
    }
    claims(pixel) = leader;
  }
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

// Gives each pixel of a line to the frontmost part whose own colour it borders.
void HandOutInk(const Paintwork& paint, int parts, Claims& claims) {
  if (paint.ink_width == 0) return;
  const float soft_edge = paint.hard_edged ? 0 : 1.5F;
  const float reach = paint.ink_width + soft_edge + 0.3F;
  const float slack = 0.3F * paint.ink_width + soft_edge;
  const Mask fill =
      Silhouette(paint.figure, 255) & ~GrownRound(paint.ink, soft_edge);
  const Mask line = (claims != kUnclaimed) & ~fill;
  // The figure's outline runs on into other parts, so it is allowed no slack.
  const Mask inner_line =
      line & ShrunkRound(Silhouette(paint.figure), reach + soft_edge);
  const Claims before = claims.clone();
  for (int index = parts - 1; index >= 0; --index) {
    const Mask own_fill = fill & (before == index);
    const cv::Rect box = WithMargin(cv::boundingRect(own_fill),
                                    cvCeil(reach + slack) + 1, claims.size());
    const cv::Mat1f distance = DistanceTo(own_fill(box));
    claims(box).setTo(index,
                      ((distance <= reach) & line(box)) |
                          ((distance <= reach + slack) & inner_line(box)));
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

// A fleck cut off from the rest of its part would fly about attached to
// nothing, so it goes to whatever surrounds it. A larger piece stays if the
// part's capsules join it to the rest, under something in front.
void DropSlips(const Part& part, int index, Claims& claims) {
  const std::vector<Piece> pieces = FindPieces(claims == index);
  if (pieces.size() < 2) return;
  Mask region = Mask::zeros(claims.size());
  DrawRegion(part, 1, {}, region);
  for (const Piece& piece : pieces | std::views::drop(1)) {
    if (piece.area >= kSlipShare * pieces[0].area && piece.Most(region) > 0)
      continue;
    std::array<int, kUnclaimed + 1> touching{};
    piece.ForEach([&](cv::Point pixel) {
      ForEachAround(pixel, 1, claims.size(),
                    [&](cv::Point other) { ++touching[claims(other)]; });
    });
    touching[index] = touching[kUnclaimed] = 0;
    const auto* const most = std::ranges::max_element(touching);
    if (*most > 0) piece.Paint(claims, most - touching.begin());
  }
}

}  // namespace

int IndexOfPart(const Rig& rig, const std::string& name) {
  const auto found =
      name.empty() ? std::ranges::find(rig.parts, LimbKind::kBody, &Part::kind)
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
  RoundSeams(paint, mosaic.tile_side, claims);
  const int parts = static_cast<int>(rig.parts.size());
  for (int index = 0; index < parts; ++index) {
    const Part& part = rig.parts[index];
    if (part.kind == LimbKind::kLeg || part.kind == LimbKind::kArm)
      TrimRoot(part, index, IndexOfPart(rig, part.parent), claims);
  }
  HandOutInk(paint, parts, claims);
  FollowSolidPaint(paint.figure, claims);
  for (int index = 0; index < parts; ++index)
    DropSlips(rig.parts[index], index, claims);
  return claims;
}

}  // namespace gambol
