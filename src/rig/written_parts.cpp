#include "rig/written_parts.h"

#include <fmt/format.h>

#include "rig/painted_width.h"
#include "rig/shape.h"

namespace gambol {
namespace {

// Of the figure's span. A joint may miss the paint by its radius and this.
constexpr float kJointSlack = 0.02F;
// Where a limb enters the body it is taken to be at most this much thicker
// than at its next joint.
constexpr float kRootFlare = 1.5F;
// Of the figure's span: the radius of a drawn part that is given none.
constexpr float kDrawnRadius = 0.009F;
// An arm whose silhouette is this many times wider than its paint lies across
// the body. It is given a little more than its paint.
constexpr float kOverBody = 2.5F;
constexpr float kPaintSlack = 1.15F;

void MoveOntoPaint(const Shape& shape, Part& part,
                   std::vector<std::string>& doubts) {
  if (part.hidden || !part.copy_of.empty() || part.paint) return;
  for (std::size_t index = 0; index < part.joints.size(); ++index) {
    Joint& joint = part.joints[index];
    const Vec2 nearest =
        shape.ToPicture(shape.NearestPaint(shape.FromPicture(joint.at)));
    if (Distance(nearest, joint.at) <=
        joint.radius + kJointSlack * shape.span() / shape.scale) {
      continue;
    }
    joint.at = nearest;
    doubts.push_back(fmt::format(
        "joint {} of \"{}\" missed the figure and was moved to {:.0f}, {:.0f}",
        index + 1, part.name, nearest.x, nearest.y));
  }
}

float RadiusOfArm(const Picture& figure, const Part& arm, int joint,
                  float by_silhouette) {
  const std::vector<Joint>& joints = arm.joints;
  const float painted =
      std::max(PaintedRadius(figure, joints[joint].at,
                             joints[joint == 0 ? 1 : joint - 1].at),
               1.0F);
  return by_silhouette > kOverBody * painted ? kPaintSlack * painted
                                             : by_silhouette;
}

// From the tip, where a limb stands clear, to the root, where it may not.
void FillRadii(const Picture& figure, const Shape& shape, Part& part) {
  const bool bulky = IsTrunk(part.kind);
  float limit = shape.span() / shape.scale;
  for (int index = static_cast<int>(part.joints.size()) - 1; index >= 0;
       --index) {
    Joint& joint = part.joints[index];
    if (joint.radius == 0 && part.paint) {
      joint.radius = kDrawnRadius * shape.span() / shape.scale;
    } else if (joint.radius == 0) {
      // A joint at the very tip has no depth, so look along its bone too.
      const Vec2 inward =
          Lerp(joint.at, part.joints[std::max(index - 1, 0)].at, 0.25F);
      const float depth =
          std::max({shape.DepthAt(shape.FromPicture(joint.at)),
                    shape.DepthAt(shape.FromPicture(inward)), 1.0F});
      const float radius = depth / shape.scale;
      joint.radius = std::min(part.kind == LimbKind::kArm
                                  ? RadiusOfArm(figure, part, index, radius)
                                  : radius,
                              limit);
    }
    if (!bulky) limit = joint.radius * kRootFlare;
  }
}

// Limbs are taken to come in pairs, each limb with the nearest of its kind.
void FillSides(const std::vector<WrittenPart>& written, Rig& rig) {
  std::vector<bool> paired(written.size());
  for (std::size_t first = 0; first < written.size(); ++first) {
    Part& part = rig.parts[first];
    if (!written[first].has_side && !part.copy_of.empty()) {
      part.side = Side::kFar;
    }
    if (paired[first] || !IsPaired(part.kind)) continue;
    Part* mate = nullptr;
    for (std::size_t second = first + 1; second < written.size(); ++second) {
      Part& other = rig.parts[second];
      const auto gap = [&](const Part& to) {
        return Distance(part.joints[0].at, to.joints[0].at);
      };
      if (!paired[second] && other.kind == part.kind &&
          (mate == nullptr || gap(other) < gap(*mate))) {
        mate = &other;
      }
    }
    if (mate == nullptr) continue;
    const auto second = static_cast<std::size_t>(mate - rig.parts.data());
    paired[second] = true;
    const auto opposite = [](Side side) {
      return side == Side::kNear ? Side::kFar : Side::kNear;
    };
    if (!written[second].has_side) {
      mate->side = opposite(part.side);
    } else if (!written[first].has_side) {
      part.side = opposite(mate->side);
    }
  }
}

// A prop with no parent goes to the hand at its grip, if one is there.
void FillHolder(const Rig& rig, Part& prop) {
  for (const Part& arm : rig.parts) {
    const Joint& hand = arm.joints.back();
    if (arm.kind == LimbKind::kArm && arm.parent.empty() &&
        prop.parent.empty() &&
        Distance(hand.at, prop.joints[0].at) <= 2 * hand.radius) {
      prop.parent = arm.name;
    }
  }
}

void HangBodiesFromTheLast(Rig& rig) {
  const Part& root = *std::ranges::find_if(rig.parts.rbegin(), rig.parts.rend(),
                                           IsBody, &Part::kind);
  for (Part& part : rig.parts) {
    if (IsBody(part.kind) && &part != &root) part.parent = root.name;
  }
}

// Of several bodies, a limb with no parent hangs from the nearest.
void FillBody(const Rig& rig, Part& limb) {
  const Part* nearest = nullptr;
  float least = HUGE_VALF;
  for (const Part& body : rig.parts) {
    for (std::size_t i = 1; IsBody(body.kind) && i < body.joints.size(); ++i) {
      const Vec2 root = limb.joints[0].at;
      const Vec2 start = body.joints[i - 1].at;
      const Vec2 end = body.joints[i].at;
      const float gap =
          Distance(root, Lerp(start, end, NearestOnSegment(root, start, end)));
      if (gap >= least) continue;
      least = gap;
      nearest = &body;
    }
  }
  if (nearest != nullptr && !IsRoot(*nearest)) limb.parent = nearest->name;
}

}  // namespace

Reading CompleteParts(std::vector<WrittenPart> written, float scale,
                      const Picture& figure, const RigHints& hints) {
  Rig rig;
  for (WrittenPart& each : written) rig.parts.push_back(std::move(each.part));
  rig = Transformed(rig, {}, scale);
  const bool has_body = std::ranges::any_of(rig.parts, IsBody, &Part::kind);
  const Rig found = has_body && hints.facing && hints.view
                        ? Rig{}
                        : FindRig(figure, hints).rig;
  rig.facing = hints.facing.value_or(found.facing);
  rig.view = hints.view.value_or(found.view);
  FillSides(written, rig);
  if (!has_body) {
    const Part& body = *std::ranges::find_if(found.parts, IsBody, &Part::kind);
    // Behind the near limbs and before the far ones.
    rig.parts.insert(std::ranges::find(rig.parts, Side::kFar, &Part::side),
                     {.joints = body.joints});
  }
  NameParts(rig);
  HangBodiesFromTheLast(rig);

  Reading reading{.confidence = 1};
  const Shape shape = ShapeOf(SampleOf(figure));
  for (Part& part : rig.parts) {
    MoveOntoPaint(shape, part, reading.doubts);
    FillRadii(figure, shape, part);
  }
  for (Part& part : rig.parts) {
    if (part.kind == LimbKind::kProp) FillHolder(rig, part);
    if (!IsBody(part.kind) && part.parent.empty()) FillBody(rig, part);
  }
  reading.rig = std::move(rig);
  return reading;
}

}  // namespace gambol
