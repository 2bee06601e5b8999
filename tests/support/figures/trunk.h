#pragma once

#include "support/figures/features.h"

namespace gambol::figures {

// What beasts and birds share.

// The body's radius is about one unit, and its middle is the origin.
struct Trunk {
  Joint rump;
  Joint chest;
  float ground = 0;
  float turn = 1;
  Colour coat;
};

void PaintTrunk(Sketch& sketch, const Trunk& trunk);

// A neck `length` long and a bare skull, which it returns.
Face AddNeckAndSkull(Sketch& sketch, const Trunk& trunk, float radius,
                     float length, float angle, float thick);

void AddBeastHead(Sketch& sketch, const Trunk& trunk);

// For a stout beast, such as a boar, whose head is only the front of its body.
void AddFaceOnTrunk(Sketch& sketch, const Trunk& trunk);

}  // namespace gambol::figures
