#include "cut/evidence.h"

#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"

namespace gambol {
namespace {

// Of its length. A limb that never stands clear shows at least from here on.
constexpr float kSurelyShown = 0.6F;
// The chance that a limb shows before it is seen to have come out.
constexpr float kMaybeCovered = 0.4F;

// How well a kind of part is expected to fit its capsules.
struct Fit {
  float blur;    // In radii: the doubt about where its edge is.
  float beyond;  // The chance that paint just outside is its own all the same,
  float reach;   // which falls by e over this share of the figure's size.
  float cover;   // The chance that it hides what passes behind its capsules.
};

constexpr Fit kBodyFit{0.2F, 0.3F, 0.06F, 0.85F};
constexpr Fit kHeadFit{0.2F, 0.15F, 0.07F, 0.95F};
constexpr Fit kPropFit{0.2F, 0.35F, 0.07F, 1};
constexpr Fit kLimbFit{0.16F, 0.14F, 0.028F, 1};
constexpr float kBeyondOutline = 0.1F;  // An outline is surer than capsules.
constexpr float kMostChance = 0.96F;
constexpr float kNearCapsule = 0.25F;  // Radii.

// Levels. Tiles this alike count as one colour,
constexpr int kSameColour = 12;
// and a colour vouches for others about this far from it.
constexpr float kColourSpread = 13;
// Shares of a part's area. A rarer colour is as good as absent, and a commoner
// one no more its own.
constexpr float kRareColour = 0.004F;
constexpr float kCommonColour = 0.5F;

// A point's place relative to a part.
struct Whereabouts {
  float outside = 0;  // Pixels; negative inside.
  float radius = 0;   // Of the part there.
  float along = 0;    // Pixels from its root.
};

Whereabouts Locate(const Part& part, const std::vector<cv::Point2f>& outline,
                   Vec2 point) {
  const Chain chain = part.joints;
  const int bone = NearestBone(chain, point);
  const float t = NearestOnSegment(point, chain[bone].at, chain[bone + 1].at);
  return {.outside = outline.empty() ? DistanceToBone(chain, bone, point)
                                     : -static_cast<float>(cv::pointPolygonTest(
                                           outline, {point.x, point.y}, true)),
          .radius = std::lerp(chain[bone].radius, chain[bone + 1].radius, t),
          .along = std::lerp(ChainLength(chain.first(bone + 1)),
                             ChainLength(chain.first(bone + 2)), t)};
}

const Fit& FitOf(LimbKind kind) {
  if (kind == LimbKind::kBody) return kBodyFit;
  if (kind == LimbKind::kProp) return kPropFit;
  return kind == LimbKind::kHead ? kHeadFit : kLimbFit;
}

// Each tile's index in a short list of the figure's colours.
std::vector<int> ListColours(const Mosaic& mosaic,
                             std::vector<cv::Vec4b>& colours) {
  std::vector<int> indices;
  for (const Mosaic::Tile& tile : mosaic.tiles) {
    const auto alike = [&](cv::Vec4b colour) {
      return ColourGap(colour, tile.colour) <= kSameColour;
    };
    indices.push_back(static_cast<int>(std::ranges::find_if(colours, alike) -
                                       colours.begin()));
    if (indices.back() == std::ssize(colours)) colours.push_back(tile.colour);
  }
  return indices;
}

}  // namespace

Placement JudgePlacement(const Paintwork& paint, const Mosaic& mosaic,
                         const Rig& rig) {
  const cv::Size size(static_cast<int>(rig.parts.size()),
                      static_cast<int>(mosaic.tiles.size()));
  Placement placement{cv::Mat1f::zeros(size), cv::Mat1f::zeros(size),
                      cv::Mat1b::zeros(size)};
  std::vector<float> uncovered(mosaic.tiles.size(), 1);
  const Mask solid = Silhouette(paint.figure);
  bool behind_body = false;
  for (int index = 0; index < size.width; ++index) {
    const Part& part = rig.parts[index];
    if (part.hidden || !part.copy_of.empty()) continue;
    const Fit& fit = FitOf(part.kind);
    const bool may_be_covered =
        behind_body && part.outline.empty() && part.kind != LimbKind::kHead;
    // A neck starts at its base, so the disc round that is mostly the body's.
    float emerges =
        part.kind == LimbKind::kHead && part.outline.empty() ? 0 : -1;
    // It may pass under paint that the body's capsules miss, such as a skirt.
    if (may_be_covered) {
      emerges = EmergesAt(solid, part.joints,
                          kSurelyShown * ChainLength(part.joints));
    }
    std::vector<cv::Point2f> outline;
    outline.reserve(part.outline.size());
    for (const Vec2 corner : part.outline) {
      outline.emplace_back(corner.x, corner.y);
    }

    for (int tile = 0; tile < size.height; ++tile) {
      const Whereabouts where =
          Locate(part, outline, mosaic.tiles[tile].centre);
      const float blur = std::max(fit.blur * where.radius, 0.004F * paint.size);
      const float inside = kMostChance / (1 + std::exp(where.outside / blur));
      const float nearby =
          fit.beyond *
          (outline.empty() || IsTrunk(part.kind) ? 1 : kBeyondOutline) *
          std::exp(-std::max(where.outside, 0.0F) / (fit.reach * paint.size));
      const bool shows = where.along > emerges;
      placement.chance(tile, index) = std::max(inside, nearby) *
                                      uncovered[tile] *
                                      (shows ? 1 : kMaybeCovered);
      placement.sure(tile, index) =
          shows ? std::pow(inside * uncovered[tile], 3.0F) : 0;
      placement.within(tile, index) =
          where.outside < kNearCapsule * where.radius ? 1 : 0;
      uncovered[tile] *= 1 - inside * (shows ? fit.cover : kMaybeCovered);
    }
    behind_body = behind_body || part.kind == LimbKind::kBody;
  }
  return placement;
}

cv::Mat1f JudgeColours(const Mosaic& mosaic, const cv::Mat1f& owned) {
  std::vector<cv::Vec4b> colours;
  const std::vector<int> colour_of = ListColours(mosaic, colours);
  const int count = static_cast<int>(colours.size());
  cv::Mat1f shares = cv::Mat1f::zeros(count, owned.cols);
  std::vector<float> totals(owned.cols, 1e-9F);
  for (int tile = 0; tile < owned.rows; ++tile) {
    for (int part = 0; part < owned.cols && !mosaic.tiles[tile].is_ink;
         ++part) {
      const float area =
          owned(tile, part) * static_cast<float>(mosaic.tiles[tile].area);
      shares(colour_of[tile], part) += area;
      totals[part] += area;
    }
  }
  cv::Mat1f likeness(count, count);
  for (int a = 0; a < count; ++a) {
    for (int b = 0; b < count; ++b) {
      const float gap =
          static_cast<float>(ColourGap(colours[a], colours[b])) / kColourSpread;
      likeness(a, b) = gap < 4 ? std::exp(-gap * gap / 2) : 0;
    }
  }
  shares = likeness * shares;

  cv::Mat1f usual(owned.size());
  for (int tile = 0; tile < owned.rows; ++tile) {
    for (int part = 0; part < owned.cols; ++part) {
      // Every part is drawn with the same ink.
      const float share = mosaic.tiles[tile].is_ink
                              ? 1
                              : shares(colour_of[tile], part) / totals[part];
      usual(tile, part) = kRareColour + std::min(share, kCommonColour);
    }
  }
  return usual;
}

}  // namespace gambol
