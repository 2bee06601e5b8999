#pragma once

#include "support/figures/sketch.h"

namespace gambol::figures {

// Pieces that several body plans share. Angles are those of Heading(), and
// `turn` is that of Sketch::SetTurn().

struct Face {
  Joint skull;
  float turn = 0;
  int part = kBodyPart;
  float height = 0;
  Colour colour;
};

// A point given in skull radii from the skull's middle.
inline Vec2 On(const Face& face, float x, float y) {
  return face.skull.at + Vec2{x, y} * face.skull.radius;
}

// Where something on the left (-1) or right (1) of the skull is seen, in radii.
inline float Across(const Face& face, float side, float apart, float forward) {
  return side * apart * (1 - 0.65F * face.turn) + forward * face.turn;
}

void AddEyes(Sketch& sketch, const Face& face);
void AddMouth(Sketch& sketch, const Face& face);
void AddEars(Sketch& sketch, const Face& face);
void AddHorns(Sketch& sketch, const Face& face);
void AddAntennae(Sketch& sketch, const Face& face);
void AddHat(Sketch& sketch, const Face& face);
// Returns its tip.
Joint AddSnout(Sketch& sketch, const Face& face, float length, float angle);

// A person's head, or an animal's or robot's on a person's shoulders.
void AddPersonHead(Sketch& sketch, const Joint& neck, const Face& given);

// Four joints that leave `root` at `angle`, turning by `curl` at each.
[[nodiscard]] FourJoints Curl(Vec2 root, float angle, float curl, float length,
                              const std::array<float, 4>& radii);

// `size` is the radius of the body that it grows from.
void AddTail(Sketch& sketch, Vec2 root, float angle, float size,
             const Colour& colour);
void AddWing(Sketch& sketch, Vec2 root, float angle, float length, float height,
             const Colour& colour, Side side = Side::kNear);

// Bumps or spikes that break up the edge of a patch.
void Roughen(Dice& dice, ColourPatch& patch, float size, int count);

}  // namespace gambol::figures
