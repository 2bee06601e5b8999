#pragma once

#include <deque>

#include "support/figures/random_figure.h"
#include "support/figures/shapes.h"

namespace gambol::figures {

// A figure as shapes in any unit, facing right, before a style paints it.

// Paint laid on a patch and clipped to it.
struct Mark {
  Polygon shape;
  Colour colour;
};

// A piece of one part, with its own outline and shading.
struct ColourPatch {
  int part = 0;
  float height = 0;  // Higher patches cover lower ones; the body is at 0.
  Colour colour;
  Shapes shapes;
  std::vector<Mark> marks;
  Joint seam;          // No outline is drawn over other paint in this disc.
  bool plain = false;  // Keeps its colour in any style, like a pupil.
  bool eye = false;
};

constexpr int kBodyPart = 0;

struct Sketch {
  Dice& dice;
  std::vector<KnownPart> parts{1};
  std::deque<ColourPatch> patches;
  View view = View::kSide;
  Facing facing = Facing::kRight;
  float ground = 1e9F;  // Its level, which a tail does not pass.
  // A few colours that recur all over the figure.
  std::array<Colour, 4> palette{dice.AnyColour(), dice.AnyColour(),
                                dice.AnyColour(), dice.AnyColour()};

  int Add(LimbKind kind, const FourJoints& joints, float height,
          Side side = Side::kNear) {
    parts.push_back({.kind = kind,
                     .side = side,
                     .joints = joints,
                     .over_body = height > 0});
    return static_cast<int>(parts.size()) - 1;
  }
  ColourPatch& Paint(int part, float height, const Colour& colour,
                     Shapes shapes) {
    return patches.emplace_back(part, height, colour, std::move(shapes));
  }
  Colour Cloth() { return palette[dice.Count(0, 3)]; }
  void SetSpine(const Joint& rear, const Joint& front) {
    parts[kBodyPart].joints = Straight(rear, front);
  }
  // `turn` runs from 0, facing the viewer, to 1, side on.
  void SetTurn(float turn) {
    view = turn == 0  ? View::kFront
           : turn < 1 ? View::kThreeQuarter
                      : View::kSide;
    facing = turn == 0 ? Facing::kNone : Facing::kRight;
  }
  template <class Visit>
  void ForEachPoint(Visit visit) {
    for (ColourPatch& patch : patches) {
      for (Polygon& shape : patch.shapes) std::ranges::for_each(shape, visit);
      for (Mark& mark : patch.marks) std::ranges::for_each(mark.shape, visit);
      visit(patch.seam.at);
    }
    for (KnownPart& part : parts) {
      for (Joint& joint : part.joints) visit(joint.at);
    }
  }
  void Rotate(float angle) {
    ForEachPoint([&](Vec2& point) { point = Rotated(point, angle); });
  }
  static FourJoints Straight(const Joint& from, const Joint& to) {
    return {from, Mix(from, to, 1 / 3.0F), Mix(from, to, 2 / 3.0F), to};
  }
};

void SketchBiped(Sketch& sketch);
void SketchQuadruped(Sketch& sketch);
void SketchBird(Sketch& sketch);
void SketchInsect(Sketch& sketch);
void SketchRadial(Sketch& sketch);
void SketchLegless(Sketch& sketch);

// Paints the sketch in a random style, slightly askew and perhaps mirrored.
[[nodiscard]] KnownFigure PaintSketch(Sketch& sketch);

}  // namespace gambol::figures
