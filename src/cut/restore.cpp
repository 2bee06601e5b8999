#include "cut/restore.h"

#include <opencv2/imgproc.hpp>
#include <ranges>

#include "cut/capsules.h"
#include "cut/inlay.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// A body's capsules fit it loosely, so only this much of them is trusted.
constexpr float kTrunkGirth = 0.8F;
// The share of a limb's root that its parent is sure to have behind it.
constexpr float kSocketGirth = 0.6F;
// A span with more than this share of air in it is no corner of the trunk.
constexpr double kMostAir = 0.04;
// Of its capsules. Less paint than this says too little to make up the rest
// from.
constexpr double kLeastSeen = 0.05;
// Of the figure's size. Sharper corners are not invented.
constexpr float kRounding = 0.022F;

void FillHull(const std::vector<cv::Point>& points, Mask& shape) {
  std::vector<cv::Point> hull;
  cv::convexHull(points, hull);
  cv::fillConvexPoly(shape, hull, 255);
}

void AddDisc(const Joint& joint, float girth, cv::Point origin,
             std::vector<cv::Point>& points) {
  constexpr int kCorners = 12;
  for (int i = 0; i < kCorners; ++i) {
    points.push_back(
        PixelAt(joint.at +
                Rotated({girth * joint.radius, 0},
                        2 * kPi * static_cast<float>(i) / kCorners)) -
        origin);
  }
}

// Where a limb covers a corner of the trunk, the trunk's edge runs on from
// where it goes under the limb, round the limb's root, to where it comes out.
void SpanCoveredCorners(const Mask& own, const Claims& claims, const Rig& rig,
                        int index, cv::Point origin, Mask& shape) {
  const Mask touching = GrownRound(own, 1.5F);
  for (int front = 0; front < index; ++front) {
    const Mask border = touching & (claims == front);
    std::vector<cv::Point> corners = PixelsOf(border);
    if (corners.empty()) continue;
    const Part& limb = rig.parts[front];
    if (Swings(limb.kind) && IndexOfPart(rig, limb.parent) == index) {
      AddDisc(limb.joints[0], kSocketGirth, origin, corners);
    }
    Mask span = Mask::zeros(own.size());
    FillHull(corners, span);
    if (cv::countNonZero(span & (claims == kUnclaimed)) <
        kMostAir * cv::countNonZero(span)) {
      shape |= span;
      continue;
    }
    // A hand on the hip touches the trunk a second time, with air between.
    std::vector<std::vector<cv::Point>> stretches;
    cv::findContours(border, stretches, cv::RETR_EXTERNAL,
                     cv::CHAIN_APPROX_SIMPLE);
    for (const auto& stretch : stretches) FillHull(stretch, shape);
  }
}

// A limb runs on under cover as wide as it is seen to be, tapering to its
// joints.
void FillOutBones(const Mask& own, Chain chain, cv::Point origin, Mask& shape) {
  std::vector<std::vector<cv::Point>> contours;
  cv::findContours(own, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
  std::vector<std::vector<cv::Point>> corners(chain.size() - 1);
  for (const cv::Point corner : std::views::join(contours)) {
    corners[NearestBone(chain, CentreOf(corner + origin))].push_back(corner);
  }
  for (std::size_t bone = 0; bone < corners.size(); ++bone) {
    for (const Joint& joint : chain.subspan(bone, 2)) {
      AddDisc(joint, 1, origin, corners[bone]);
    }
    FillHull(corners[bone], shape);
  }
}

// Joins each lesser piece of a part to the rest, by the nearest way and about
// as wide as itself.
void JoinIslands(const Mask& own, float longest, Mask& shape) {
  const std::vector<Piece> pieces = FindPieces(own);
  if (pieces.size() < 2) return;
  Mask mainland = Mask::zeros(own.size());
  pieces[0].Paint(mainland, 255);
  const NearestOf nearest(mainland);
  for (const Piece& island : std::span(pieces).subspan(1)) {
    std::vector<cv::Point> corners;
    for (const cv::Point shore : island.Edge()) {
      if (cv::norm(nearest(shore) - shore) > longest) continue;
      corners.insert(corners.end(), {shore, nearest(shore)});
    }
    if (!corners.empty()) FillHull(corners, shape);
  }
}

// The part's whole shape, seen and unseen, with a soft edge.
Mask CompleteShape(const Paintwork& paint, const Claims& claims, const Rig& rig,
                   int index, cv::Rect box, const Mask& own,
                   const Mask& covered) {
  const Part& part = rig.parts[index];
  // The overlap leaves no crack at rest, and has room for an outline.
  const float overlap = paint.hard_edged
                            ? paint.ink_width
                            : std::max(paint.ink_width + 0.5F, 2.0F);
  Mask shape = GrownRound(own, overlap);
  const Mask region = RegionOf(part, IsTrunk(part.kind) ? kTrunkGirth : 1, box);
  if (part.kind == LimbKind::kBody ||
      cv::countNonZero(own) > kLeastSeen * cv::countNonZero(region)) {
    shape |= region;
  }
  if (IsTrunk(part.kind)) {
    SpanCoveredCorners(own, claims(box), rig, index, box.tl(), shape);
    shape |= Closed(own, kWidestCrossing * paint.size / 2);
    JoinIslands(own, kWidestCrossing * paint.size, shape);
    // Under a hand that lies across a hem, the hem runs on.
    const Mask behind = (claims(box) > index) & (claims(box) != kUnclaimed);
    Mask kept = DistanceTo(own) <= DistanceTo(behind) + overlap;
    for (int front = 0; front < index; ++front) {
      if (rig.parts[front].kind == LimbKind::kLeg) kept |= claims(box) == front;
    }
    shape &= kept;
  } else if (part.kind == LimbKind::kLeg) {
    FillOutBones(own, part.joints, box.tl(), shape);
  }
  shape = own | (shape & covered);

  const float thinnest =
      std::ranges::min(part.joints, {}, &Joint::radius).radius;
  const int window =
      2 * cvRound(std::min(kRounding * paint.size,
                           std::max(thinnest, 0.4F * part.joints[0].radius))) +
      1;
  cv::Mat1f rounded;
  cv::boxFilter(shape, rounded, CV_32F, {window, window});
  cv::blur(rounded, rounded, {window, window});
  if (paint.hard_edged) {
    return own | (((rounded > 127) | GrownRound(own, overlap)) & covered);
  }
  // Steepened about its middle, the blur is an edge one pixel soft.
  Mask smooth;
  rounded.convertTo(smooth, CV_8U, 0.8 * window, 127.5 * (1 - 0.8 * window));
  Mask least = GrownRound(own, 1.5F);
  cv::GaussianBlur(least, least, {3, 3}, 0.8);
  return cv::max(smooth, least) & (own | covered);
}

}  // namespace

void RestoreHiddenPaint(const Paintwork& paint, const Claims& claims,
                        const Rig& rig, int index, cv::Rect box,
                        Picture& sheet) {
  const Mask own = claims(box) == index;
  const Mask opaque = Silhouette(paint.figure(box), 250);
  const Mask covered = (claims(box) < index) & opaque;
  // Next to a part in front, a pixel may be tinged with that part's colour.
  const Mask tinged =
      own & opaque & GrownRound(covered, paint.hard_edged ? 0 : 1.5F);
  const Mask sound = own & opaque & ~tinged;
  if (cv::countNonZero(covered) == 0 || cv::countNonZero(sound) == 0) return;

  const Mask shape =
      CompleteShape(paint, claims, rig, index, box, own, covered);
  const Mask wanted = covered & (shape > 0);
  const Picture extended = Inlay(paint, box, sound, wanted);
  for (const cv::Point pixel :
       PixelsOf(tinged & ~GrownRound(paint.ink(box), 1.5F))) {
    // Between two fingers there is no clean paint at all.
    const cv::Vec4b clean = MeanAround(paint.figure(box), sound, pixel, 1)
                                .value_or(extended(pixel));
    sheet(pixel) = {clean[0], clean[1], clean[2], sheet(pixel)[kAlpha]};
  }
  const cv::Mat1f depth =
      paint.ink_width > 0
          ? DistanceTo((shape < kSolidAlpha) &
                       ((claims(box) < index) | (claims(box) == kUnclaimed)))
          : cv::Mat1f();
  for (const cv::Point pixel : PixelsOf(wanted)) {
    cv::Vec4b colour = extended(pixel);
    if (!depth.empty()) {
      float inked =
          std::clamp(paint.ink_width + 0.8F - depth(pixel), 0.0F, 1.0F);
      if (paint.hard_edged) inked = std::round(inked);
      colour =
          cv::Vec4f(colour) * (1 - inked) + cv::Vec4f(paint.ink_colour) * inked;
    }
    colour[kAlpha] = shape(pixel);
    sheet(pixel) = colour;
  }
}

}  // namespace gambol
