#include "rig/find_rig.h"

#include "rig/assemble.h"

namespace gambol {
namespace {

RigHints OnShape(RigHints hints, const Shape& shape) {
  const auto move = [&](Vec2& point) {
    point = shape.NearestPaint(shape.FromPicture(point));
  };
  if (hints.feet) std::ranges::for_each(*hints.feet, move);
  if (hints.head) move(*hints.head);
  return hints;
}

}  // namespace

Reading FindRig(const Picture& figure, const RigHints& hints) {
  const Shape shape = ShapeOf(figure);
  const Perception perception = Perceive(shape);
  const Anatomy anatomy = ChooseParts(shape, perception, OnShape(hints, shape));
  return {.rig = Transformed(Assemble(shape, perception, anatomy),
                             -shape.shift * shape.scale, 1 / shape.scale),
          .confidence = anatomy.confidence,
          .doubts = anatomy.doubts};
}

}  // namespace gambol
