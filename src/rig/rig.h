#pragma once

#include <string>
#include <vector>

#include "image/picture.h"
#include "puppet/anatomy.h"
#include "puppet/motion_settings.h"
#include "puppet/vec2.h"
#include "rig/finish.h"

namespace gambol {

// A reading of a figure, in the upright picture's pixels: what a cut file
// holds once everything left out of it has been found.

struct Joint {
  Vec2 at;
  float radius = 0;  // Half the limb's width here.
};

// One limb, the body or a prop. The capsules between its joints say roughly
// which paint is its own; the cut moves that boundary onto painted edges.
struct Part {
  std::string name;
  LimbKind kind = LimbKind::kBody;
  Side side = Side::kNear;
  // The part it hangs from, by the nearest bone. Empty means the body.
  std::string parent;
  std::vector<Joint> joints;  // Two or more; LimbKind says which is which.
  // A polygon round its paint, where capsules would fit badly.
  std::vector<Vec2> outline;
  // If set, the picture does not show this part: it wears a shaded copy of
  // the named part's paint, moved by the offset between their first joints.
  std::string copy_of;
  // Has bones but no paint, like a leg under a gown.
  bool hidden = false;
  // If any, it claims only the materials nearest these colours.
  std::vector<cv::Vec3b> materials;
  // If set, it is not cut from the picture but drawn, in this colour.
  std::optional<cv::Vec3b> paint;
  bool accordion = false;  // It folds up along its length.
  bool flip_bend = false;  // A leg's knee bends against gambol's own choice.
};

// A person's correction to which paint is the figure's, or one part's.
struct BrushStroke {
  std::string part;  // Empty means the figure.
  bool erase = false;
  float radius = 0;
  std::vector<Vec2> points;  // One or more.
};

enum class Skin : std::uint8_t {
  kSoft,   // A limb is one mesh that bends.
  kPaper,  // Each bone is a rigid piece, overlapping in a disc at its joint.
};
constexpr std::array<std::string_view, 2> kSkinNames{"soft", "paper"};

// One of the artist's own layers, hidden paint and all.
struct GivenLayer {
  Picture picture;
  // Where its top left and bottom right corners lie, mirrored or not.
  Vec2 start;
  Vec2 end;
  std::vector<std::string> parts;  // Whose paint it is; one or more.
};

struct Rig {
  Facing facing = Facing::kNone;
  View view = View::kSide;
  Skin skin = Skin::kSoft;
  // Front to back, which is the order in which they claim paint. At least one
  // is a body, which takes whatever no other part claims. The last body is the
  // root, and is the parent of any others.
  std::vector<Part> parts;
  // The open eyes, each as the disc of its area with whites and lashes.
  std::vector<Joint> eyes;
  std::vector<BrushStroke> strokes;  // In the order of painting.
  MotionSettings motion;
  Finish finish;
  // Back to front. If there are any, they give the parts their paint and order.
  std::vector<GivenLayer> layers;
};

// The same rig on the picture moved by `shift` and then scaled.
[[nodiscard]] Rig Transformed(Rig rig, Vec2 shift, float scale);

// The same rig on the picture flipped left to right.
[[nodiscard]] Rig Mirrored(Rig rig, float picture_width);

[[nodiscard]] inline bool IsRoot(const Part& part) {
  return part.kind == LimbKind::kBody && part.parent.empty();
}

// Whether limbs of this kind come in pairs, so that their side matters.
[[nodiscard]] constexpr bool IsPaired(LimbKind kind) {
  return kind == LimbKind::kLeg || kind == LimbKind::kArm ||
         kind == LimbKind::kWing;
}

// Gives each part that has no name one of its own, such as "far-leg-2".
void NameParts(Rig& rig);

// Where a leg meets the ground, or its tip if it is raised.
[[nodiscard]] Vec2 FootOf(const Part& leg);

}  // namespace gambol
