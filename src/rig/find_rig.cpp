#include "rig/find_rig.h"

#include <fmt/format.h>

#include <opencv2/imgproc.hpp>

#include "rig/shape.h"
#include "rig/skeleton.h"

namespace gambol {
namespace {

// Of the height. Far feet rest this much above near ones.
constexpr float kGroundBand = 0.12F;

Part LegAlong(const std::vector<Joint>& line) {
  const float radius = line[line.size() / 2].radius;
  const auto ankle_index =
      std::min(line.size() / 3, static_cast<std::size_t>(2.5F * radius));
  const Joint ankle = line[ankle_index];
  const Joint knee = line[(ankle_index + line.size()) / 2];
  const Vec2 hip = line.back().at;
  return {
      .kind = LimbKind::kLeg,
      .joints = {{hip, radius * 1.3F}, knee, ankle, {line[0].at, radius / 2}}};
}

}  // namespace

Reading FindRig(const Picture& figure, const RigHints& hints) {
  const Shape shape = ShapeOf(figure);
  const cv::Moments mass = cv::moments(shape.depth);
  const Vec2 core{static_cast<float>(mass.m10 / mass.m00),
                  static_cast<float>(mass.m01 / mass.m00)};
  const Skeleton skeleton(shape, core);
  const auto height = static_cast<float>(shape.bounds.height);
  std::vector<Vec2> feet;
  for (const Vec2 foot : hints.feet.value_or(std::vector<Vec2>{})) {
    feet.push_back(shape.FromPicture(foot));
  }
  for (const Vec2 end : skeleton.Ends()) {
    if (!hints.feet && end.y > shape.bounds.br().y - kGroundBand * height) {
      feet.push_back(end);
    }
  }
  std::ranges::sort(feet, {}, &Vec2::x);

  const cv::Rect top(0, 0, shape.mask.cols, shape.mask.rows / 3);
  Joint head;
  double head_radius = 0;
  cv::Point head_pixel;
  cv::minMaxLoc(shape.depth(top), nullptr, &head_radius, nullptr, &head_pixel);
  head = {hints.head ? shape.FromPicture(*hints.head) : CentreOf(head_pixel),
          static_cast<float>(head_radius)};

  Rig rig;
  const bool upright = feet.size() <= 2;
  rig.view = hints.view.value_or(upright ? View::kFront : View::kSide);
  rig.facing = hints.facing.value_or(upright              ? Facing::kNone
                                     : head.at.x < core.x ? Facing::kLeft
                                                          : Facing::kRight);
  const float girth = std::max(shape.DepthAt(core), 2.0F);
  const Vec2 spine =
      upright ? Vec2{0, -girth} : Vec2{head.at.x < core.x ? -girth : girth, 0};
  const Vec2 up = Normalized(head.at - core) * head.radius;
  rig.parts = {{.name = "head",
                .kind = LimbKind::kHead,
                .joints = {{head.at - up * 1.3F, head.radius / 2},
                           {head.at - up * 0.6F, head.radius},
                           {head.at + up * 0.6F, head.radius}}},
               {.name = "body",
                .joints = {{core - spine, girth}, {core + spine, girth}}}};
  for (std::size_t index = 0; index < feet.size(); ++index) {
    Part leg = LegAlong(skeleton.LimbFrom(feet[index]));
    leg.name = fmt::format("leg-{}", index + 1);
    leg.side = index % 2 == 0 ? Side::kNear : Side::kFar;
    rig.parts.push_back(leg);
  }
  return {
      .rig = Transformed(rig, -shape.shift * shape.scale, 1 / shape.scale),
      .confidence = 0.4,
      .doubts = {"only the silhouette was read; arms and tails stay still"}};
}

}  // namespace gambol
