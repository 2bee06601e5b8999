#include "cut/claims.h"

#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"
#include "cut/morphology.h"

namespace gambol {
namespace {

// In radii. A part is sure of its core, and may reach as far as its fringe.
constexpr float kCoreGirth = 0.55F;
constexpr float kBodyCoreGirth = 0.75F;
constexpr float kFringeGirth = 1.4F;
// In radii. Where the paint across a limb is no wider, the limb stands clear.
constexpr float kClearWidth = 2.9F;
// Of its length. A limb that never stands clear shows at least from here on.
constexpr float kSurelyShown = 0.6F;

// The cost of spreading by one pixel, straight and diagonally.
constexpr int kStraightCost = 2;
constexpr int kDiagonalCost = 3;
// Levels between neighbouring pixels that are shading, not an edge.
constexpr int kShadingGap = 3;
// Crossing an edge costs as much, for each of its levels, as spreading across
// this share of the figure.
constexpr float kEdgeCost = 0.0016F;
constexpr int kMaxStepCost = 1023;
// Spreading past its fringe costs a limb this many times more.
constexpr int kTrespassFactor = 4;

bool IsPainted(const Part& part) {
  return !part.hidden && part.copy_of.empty();
}

Mask Region(const Part& part, float girth, cv::Size size) {
  Mask mask = Mask::zeros(size);
  DrawRegion(part, girth, {}, mask);
  return mask;
}

float WidthAcross(const Mask& solid, Vec2 point, Vec2 across, float limit) {
  const cv::Rect frame({}, solid.size());
  float width = 0;
  for (const Vec2 step : {across, -across}) {
    for (Vec2 at = point + step * 0.5F;
         width <= limit && frame.contains(PixelAt(at)) &&
         solid(PixelAt(at)) != 0;
         at += step) {
      ++width;
    }
  }
  return width;
}

// A limb behind the body may pass under paint that the body's capsules miss,
// such as a skirt. This is how far along it is certain to have come out.
float EmergesAt(Chain limb, const Mask& solid) {
  const float latest = kSurelyShown * ChainLength(limb);
  for (int step = 0; static_cast<float>(step) < latest; ++step) {
    const auto distance = static_cast<float>(step);
    const Joint here = JointAlong(limb, distance);
    const Vec2 across =
        Perpendicular(Normalized(JointAlong(limb, distance + 1).at - here.at));
    const float clear = kClearWidth * here.radius + 1;
    if (WidthAcross(solid, here.at, across, clear) <= clear)
      return distance + kCoreGirth * here.radius;
  }
  return latest;
}

Claims Seeds(const Rig& rig, const Mask& solid,
             const std::vector<Mask>& fringes) {
  Claims claims(solid.size(), kUnclaimed);
  Mask open = solid.clone();  // Not near any part in front.
  bool behind_body = false;
  for (int index = 0; index < std::ssize(rig.parts); ++index) {
    const Part& part = rig.parts[index];
    if (!IsPainted(part)) continue;
    const bool is_body = part.kind == LimbKind::kBody;
    Mask core = Mask::zeros(solid.size());
    if (behind_body && part.outline.empty() && part.kind != LimbKind::kHead) {
      DrawCapsules(ChainFrom(part.joints, EmergesAt(part.joints, solid)),
                   kCoreGirth, {}, core);
    } else {
      DrawRegion(part, is_body ? kBodyCoreGirth : kCoreGirth, {}, core);
    }
    claims.setTo(index, core & open);
    // A part's tip is its own, however closely the others crowd it.
    const cv::Point tip = PixelAt(part.joints.back().at);
    if (cv::Rect({}, solid.size()).contains(tip) && solid(tip) != 0 &&
        claims(tip) == kUnclaimed && !is_body &&
        cv::countNonZero(core & open) == 0) {
      claims(tip) = index;
    }
    open &= ~(is_body ? Region(part, 1, solid.size()) : fringes[index]);
    behind_body = behind_body || is_body;
  }
  return claims;
}

// Dijkstra's search from all the seeds at once, with Dial's ring of buckets.
void Spread(const Paintwork& paint, const Rig& rig,
            const std::vector<Mask>& fringes, Claims& claims) {
  const int width = claims.cols;
  const std::array<int, 8> offsets{
      -1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1};
  const auto* colours = paint.smoothed.ptr<cv::Vec4b>();
  const auto* originals = paint.figure.ptr<cv::Vec4b>();
  std::uint8_t* owners = claims.ptr();
  const float cost_of_level =
      std::min(kEdgeCost * paint.size, 2.0F) * kStraightCost;

  std::vector<int> costs(claims.total(), INT_MAX);
  std::vector<std::vector<int>> ring(kMaxStepCost + 1);
  for (int pixel = 0; pixel < std::ssize(costs); ++pixel) {
    if (owners[pixel] == kUnclaimed) continue;
    costs[pixel] = 0;
    ring[0].push_back(pixel);
  }
  auto waiting = std::ssize(ring[0]);
  for (int cost = 0; waiting > 0; ++cost) {
    std::vector<int>& bucket = ring[cost % ring.size()];
    for (const int pixel : bucket) {
      if (costs[pixel] != cost) continue;
      const int owner = owners[pixel];
      const LimbKind kind = rig.parts[owner].kind;
      const bool roams = kind == LimbKind::kBody || kind == LimbKind::kHead;
      const int factor =
          roams || fringes[owner].ptr()[pixel] != 0 ? 1 : kTrespassFactor;
      for (std::size_t way = 0; way < offsets.size(); ++way) {
        const int next = pixel + offsets[way];
        if (costs[next] <= cost || originals[next][kAlpha] == 0) continue;
        const int gap = std::max(
            ColourGap(colours[pixel], colours[next]),
            std::abs(colours[pixel][kAlpha] - colours[next][kAlpha]) / 2);
        const int step =
            (way < 4 ? kStraightCost : kDiagonalCost) * factor +
            static_cast<int>(cost_of_level * static_cast<float>(std::max(
                                                 gap - kShadingGap, 0)));
        const int total = cost + std::min(step, kMaxStepCost);
        if (total >= costs[next]) continue;
        costs[next] = total;
        owners[next] = owner;
        ring[total % ring.size()].push_back(next);
        ++waiting;
      }
    }
    waiting -= std::ssize(bucket);
    bucket.clear();
  }
}

// Back to front, so that the frontmost part has the last word.
void HandInkForward(const Paintwork& paint, const Rig& rig, Claims& claims) {
  if (paint.ink_width == 0) return;
  const float reach = 1.25F * paint.ink_width + (paint.hard_edged ? 0 : 1);
  const Mask fill = Silhouette(paint.figure, 255) &
                    ~(paint.hard_edged ? paint.ink : GrownRound(paint.ink, 1));
  const Claims before = claims.clone();
  for (int index = static_cast<int>(rig.parts.size()) - 1; index >= 0;
       --index) {
    const Mask own_fill = fill & (before == index);
    const int margin = cvCeil(reach) + 1;
    const cv::Rect box =
        (cv::boundingRect(own_fill) + cv::Size(2 * margin, 2 * margin) -
         cv::Point(margin, margin)) &
        cv::Rect({}, claims.size());
    const Mask behind = (claims(box) > index) & (claims(box) != kUnclaimed);
    claims(box).setTo(index,
                      GrownRound(own_fill(box), reach) & behind & ~fill(box));
  }
}

}  // namespace

Claims ClaimPaint(const Paintwork& paint, const Rig& rig) {
  const cv::Size size = paint.figure.size();
  std::vector<Mask> fringes;
  fringes.reserve(rig.parts.size());
  for (const Part& part : rig.parts)
    fringes.push_back(Region(part, kFringeGirth, size));
  Claims claims = Seeds(rig, Silhouette(paint.figure), fringes);
  Spread(paint, rig, fringes, claims);

  // Paint that touches nothing goes with a part drawn round it, or the body.
  const Mask painted = Silhouette(paint.figure, 1);
  for (int index = 0; index < std::ssize(rig.parts); ++index) {
    if (IsPainted(rig.parts[index]))
      claims.setTo(index, painted & fringes[index] & (claims == kUnclaimed));
  }
  const auto body = std::ranges::find(rig.parts, LimbKind::kBody, &Part::kind) -
                    rig.parts.begin();
  claims.setTo(static_cast<int>(body), painted & (claims == kUnclaimed));
  HandInkForward(paint, rig, claims);
  return claims;
}

}  // namespace gambol
