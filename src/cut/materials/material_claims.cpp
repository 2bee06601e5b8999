#include "cut/materials/material_claims.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <ranges>

#include "cut/capsules.h"
#include "cut/materials/material_map.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Levels. A colour further than this from every material is one of its own.
constexpr int kNewMaterial = 30;
// Of a part's largest piece. A smaller one off its bones is a scissor slip.
constexpr double kSlipShare = 0.08;
// Of a prop's length: how far its paint may lie from the line of its bone.
constexpr float kPropReach = 0.6F;
constexpr float kLimbReach = 1.6F;  // Likewise, in a limb's radii.
// Of a piece. With less than this in reach, other parts share it.
constexpr double kWhollyOwn = 0.9;
// Of the figure's size: the widest hand, and how far a bone may miss a shaft.
constexpr float kWidestGap = 0.12F;
constexpr float kBoneSlack = 0.006F;
constexpr float kHandReach =
    2;  // From the grip to past the fist, in its radii.
// Of a piece behind the grip. With more on the arm it is a cuff, not a hilt.
constexpr double kOnSleeve = 0.8;
// Of a part's area. A larger thing that it alone touches is holding it up.
constexpr double kLargestCrumb = 0.35;
// Of the paint round a part. A hole shows that paint; a rarer one is a detail.
constexpr double kShowsThrough = 0.25;

std::vector<cv::Vec3b> ColoursOf(const Part& part) {
  return part.paint ? std::vector{*part.paint} : part.materials;
}

bool IsLimited(const Part& part) { return !ColoursOf(part).empty(); }

MaterialMap MapFor(const Paintwork& paint, const Rig& rig) {
  std::vector<Material> palette = rig.finish.materials;
  const EvenPaint even = WithoutGrain(paint.figure);
  if (palette.empty()) palette = MeasurePalette({&even, 1});
  for (const Part& part : rig.parts) {
    for (const cv::Vec3b& colour : ColoursOf(part)) {
      const cv::Vec3b known = palette[NearestMaterial(palette, colour)].colour;
      if (SquaredGap(known, colour) > kNewMaterial * kNewMaterial &&
          palette.size() < kMaxMaterials) {
        palette.push_back({.colour = colour});
      }
    }
  }
  return ReadMaterialMap(even, palette);
}

Mask PaintIn(const MaterialMap& map, const Part& part) {
  Mask mask = Mask::zeros(map.labels.size());
  for (const cv::Vec3b& colour : ColoursOf(part)) {
    mask |= map.labels == NearestMaterial(map.palette, colour);
  }
  return mask;
}

// The capsules of one `radius` round a part's bones.
Mask RoundBones(Part part, float radius, cv::Size size) {
  for (Joint& joint : part.joints) joint.radius = radius;
  return RegionOf({.joints = part.joints}, 1, {{}, size});
}

// A radius measured on the silhouette is far too wide over another part.
void FitRadii(const Mask& material, Part& part) {
  constexpr int kSamples = 9;
  const cv::Mat1f depth = DistanceTo(~material);
  const std::vector<Joint> joints = part.joints;
  for (std::size_t i = 0; i < joints.size(); ++i) {
    std::vector<float> depths;
    const Vec2 toward = joints[i == 0 ? 1 : i - 1].at;
    for (int sample = 0; sample < kSamples; ++sample) {
      const float t = static_cast<float>(sample) / kSamples;
      float deepest = 0;
      ForEachAround(
          PixelAt(Lerp(joints[i].at, toward, t)), 2, depth.size(),
          [&](cv::Point at) { deepest = std::max(deepest, depth(at)); });
      if (deepest > 0) depths.push_back(deepest);
    }
    if (depths.empty()) continue;
    std::ranges::sort(depths);
    part.joints[i].radius =
        std::min(joints[i].radius, depths[depths.size() / 2]);
  }
}

// The pieces of its materials that are the part's alone. Where one runs on into
// other parts, the part has only `fallback` of it.
Mask OwnPieces(const Paintwork& paint, const Mask& material, const Part& part,
               const Part& parent, const Mask& fallback) {
  const cv::Size size = material.size();
  const bool is_prop = part.kind == LimbKind::kProp;
  const float slack = std::max(kBoneSlack * paint.size, 1.0F);
  const Mask bones = RoundBones(part, slack, size);
  Mask reach = RegionOf(part, kLimbReach, {{}, size});
  Mask axis = part.outline.empty() ? bones : reach;
  if (is_prop && part.outline.empty() && !part.paint) {
    reach = RoundBones(part, kPropReach * ChainLength(part.joints), size);
    // A key's bow or a sword's hilt comes out behind the hand.
    const Vec2 grip = part.joints[0].at;
    const float hand = std::min(kHandReach * parent.joints.back().radius,
                                kWidestGap * paint.size);
    const Vec2 back = Normalized(grip - part.joints[1].at);
    const Vec2 behind = grip + back * hand;
    const float hilt = kWidestGap * paint.size;
    reach |= RoundBones({.joints = {{grip + back * hilt}}}, hilt, size);
    axis = bones | RoundBones({.joints = {{grip}, {behind}}}, slack, size);
  }
  const Mask sleeve = is_prop && parent.kind == LimbKind::kArm
                          ? RegionOf(parent, kLimbReach, {{}, size})
                          : Mask(Mask::zeros(size));
  Mask own = material & fallback;
  int largest = 0;
  for (const Piece& piece : FindPieces(material)) {
    const bool on_bones = piece.Most(bones) > 0;
    const bool is_slip = !on_bones && (piece.area < kSlipShare * largest ||
                                       piece.Mean(sleeve) > 255 * kOnSleeve);
    if (is_slip && is_prop) piece.Paint(own, 0);
    if (is_slip || piece.Most(axis) == 0 ||
        piece.Mean(reach) < 255 * kWhollyOwn) {
      continue;
    }
    piece.Paint(own, 255);
    largest = std::max(largest, piece.area);
  }
  return own;
}

// What is painted on a part goes with it: its outline, and any spot that it
// encloses or alone holds up. What only shows through a hole in it does not.
void AddDetails(const Paintwork& paint, const MaterialMap& map, Mask& own) {
  const Mask painted = map.labels != kNoMaterial;
  if (paint.ink_width > 0) {
    own |= GrownRound(own, paint.ink_width + 1.5F) & GrownRound(paint.ink, 1) &
           painted;
  }
  const Mask whole = WithoutHoles(own);
  const Mask around = Grown(whole, 3) & ~whole & painted;
  const double around_area = cv::countNonZero(around);
  const Mask beside = Grown(own, 1);
  const double area = cv::countNonZero(own);
  for (const Piece& hole : FindHoles(own)) {
    std::array<int, kNoMaterial + 1> counts{};
    hole.ForEach([&](cv::Point at) { ++counts[map.labels(at)]; });
    const auto label = std::ranges::max_element(counts) - counts.begin();
    if (cv::countNonZero(around & (map.labels == static_cast<int>(label))) <=
        kShowsThrough * around_area) {
      hole.Paint(own, 255);
    }
  }
  for (const Piece& crumb : FindPieces(Silhouette(paint.figure) & ~own)) {
    if (crumb.area < kLargestCrumb * area && crumb.Most(beside) > 0 &&
        crumb.Least(whole) == 0) {
      crumb.Paint(own, 255);
    }
  }
  // The faint rim of the figure goes with the solid paint beside it.
  own |= Grown(own, 2) & ~Grown(Silhouette(paint.figure) & ~own, 1);
  own &= painted;
}

// Calls `visit` with each pixel that lies between two of `own` along `way`,
// and the nearer of the two.
template <class Visit>
void ForEachInGaps(const Mask& own, const Mask& passable, Vec2 way,
                   float widest, Visit visit) {
  const cv::Rect frame({}, own.size());
  const Vec2 step = way * 0.7F;
  ForEachInside(own & ~Shrunk(own, 1), [&](cv::Point start) {
    std::vector<cv::Point> gap;
    for (Vec2 at = CentreOf(start) + step; frame.contains(PixelAt(at));
         at += step) {
      const cv::Point pixel = PixelAt(at);
      if (pixel == start) continue;
      if (own(pixel) != 0) {
        for (std::size_t i = 0; i < gap.size(); ++i) {
          visit(gap[i], 2 * i < gap.size() ? start : pixel);
        }
        return;
      }
      if (passable(pixel) == 0 || Distance(at, CentreOf(start)) > widest) {
        return;
      }
      gap.push_back(pixel);
    }
  });
}

Vec2 AxisOf(const Part& prop) {
  return Normalized(prop.joints[1].at - prop.joints[0].at);
}

// Only a part in front can hide the bridge at rest.
void TuckBehindHand(int index, Rig& rig, Claims& claims) {
  const Part& prop = rig.parts[index];
  const int hand = IndexOfPart(rig, prop.parent);
  const auto between = std::span(rig.parts).first(hand + 1);
  if (prop.kind != LimbKind::kProp || hand < index ||
      std::ranges::count(between.subspan(index), LimbKind::kBody, &Part::kind) >
          0 ||
      cv::countNonZero(RoundBones(prop, 1, claims.size()) & (claims == hand)) ==
          0) {
    return;
  }
  std::rotate(between.begin() + index, between.begin() + index + 1,
              between.end());
  const Mask own = claims == index;
  cv::subtract(claims, 1, claims, (claims > index) & (claims <= hand));
  claims.setTo(hand, own);
}

}  // namespace

Claims ClaimByMaterials(const Paintwork& paint, Rig& rig) {
  if (std::ranges::none_of(rig.parts, IsLimited)) return ClaimPaint(paint, rig);
  const MaterialMap map = MapFor(paint, rig);
  const cv::Rect frame({}, map.labels.size());
  Rig others = rig;
  for (std::size_t i = 0; i < rig.parts.size(); ++i) {
    Part& part = rig.parts[i];
    others.parts[i].hidden |= IsLimited(part);
    if (!part.materials.empty()) FitRadii(PaintIn(map, part), part);
  }
  Claims claims = ClaimPaint(paint, others);
  Claims unlimited;  // Where the seams of limbs would fall anyway.
  const int count = static_cast<int>(rig.parts.size());
  for (int index = count - 1; index >= 0; --index) {
    const Part& part = rig.parts[index];
    if (!IsLimited(part)) continue;
    const bool by_seams = part.kind != LimbKind::kProp && !part.paint;
    if (by_seams && unlimited.empty()) unlimited = ClaimPaint(paint, rig);
    Mask own = OwnPieces(paint, PaintIn(map, part), part,
                         rig.parts[IndexOfPart(rig, part.parent)],
                         by_seams ? Mask(unlimited == index)
                                  : GrownRound(RegionOf(part, 1, frame), 1.5F));
    AddDetails(paint, map, own);
    claims.setTo(index, own);
  }
  for (int index = count - 1; index >= 0; --index) {
    if (IsLimited(rig.parts[index])) TuckBehindHand(index, rig, claims);
  }
  return claims;
}

void BridgeGaps(const Paintwork& paint, const Claims& claims, const Part& prop,
                int index, Sheet& sheet) {
  if (prop.kind != LimbKind::kProp || prop.materials.empty() ||
      sheet.picture.empty()) {
    return;
  }
  const cv::Rect box(sheet.origin, sheet.picture.size());
  const Mask own = claims(box) == index;
  const Mask enclosed = WithoutHoles(own) & ~own;
  const Mask passable =
      (claims(box) < index) & Silhouette(paint.figure(box), 250) & ~enclosed;
  const Mask sound = Shrunk(own, 1);
  ForEachInGaps(own, passable, AxisOf(prop), kWidestGap * paint.size,
                [&](cv::Point at, cv::Point end) {
                  if (sheet.picture(at)[kAlpha] == 255) return;
                  sheet.picture(at) =
                      MeanAround(paint.figure(box), sound, end, 2)
                          .value_or(paint.figure(box)(end));
                });
  sheet.picture.setTo(0, Shrunk(enclosed, 1));
}

}  // namespace gambol
