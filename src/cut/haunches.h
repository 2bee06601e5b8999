#pragma once

#include <vector>

#include "cut/sheet.h"

namespace gambol {

// The body's paint round the top of each leg goes part of the way with the
// thigh. Flesh that runs on into a leg then stays in one piece wherever the
// scissors passed, and a skirt or a pair of shorts follows the stride.
class Haunches {
 public:
  struct Pull {
    int part = -1;
    float weight = 0;  // As in Vertex.
  };

  // Call this for every part. A leg pulls if it is welded to the body or
  // clothed by it; any other weld holds the body still. `shown` is as in Limb.
  void Consider(const Paintwork& paint, const Claims& claims, const Rig& rig,
                int index, Sheet& sheet, float shown);

  // The leg that a point of the body follows. Between two legs it follows
  // neither.
  [[nodiscard]] Pull PullAt(Vec2 point) const;

  // Pixels over which the narrowest pull dies away; infinite if there is none.
  [[nodiscard]] float Narrowest() const;

 private:
  struct Haunch {
    int part = 0;
    Joint hip;
    Vec2 along;
    float ramp = 0;    // Pixels down the thigh from which the pull is whole,
    float length = 0;  // and up to which.
    float spread = 0;  // Pixels beside or past that by which it has died away.
    float share = 0;
  };

  std::vector<Haunch> haunches_;
  std::vector<Vec2> pins_;
};

}  // namespace gambol
