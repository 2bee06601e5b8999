#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "image/picture.h"
#include "rig/rig.h"

namespace gambol::figures {

// Random characters whose anatomy is known, to test the rig finder on and to
// fit its weights with.

// Every part has four joints, as in rig/outputs.h.
using FourJoints = std::array<Joint, 4>;

struct KnownPart {
  LimbKind kind = LimbKind::kBody;
  Side side = Side::kNear;
  FourJoints joints;
  bool over_body = false;  // Drawn before the body, not behind it.
  bool pointed = false;    // A leg with no foot.
  bool end_shows = false;  // Its last bone is not hidden.
};

struct KnownFigure {
  Picture picture;
  // The index of the part that each pixel shows, or kNoPart.
  cv::Mat1b owner;
  Mask eyes;
  std::vector<KnownPart> parts;  // The body is first.
  Facing facing = Facing::kRight;
  View view = View::kSide;
};

constexpr int kNoPart = 255;  // Clear, or a shadow or sparkle.

enum class FigureBody : std::uint8_t {
  kBiped,
  kQuadruped,
  kBird,  // Or a dinosaur on two legs.
  kInsect,
  kRadial,  // A crab or spider from the front, or any of them from above.
  kLegless,
};

// The same seed gives the same figure.
[[nodiscard]] KnownFigure RandomFigure(std::uint32_t seed, FigureBody plan);

// Of any plan, about as often as game artists draw each.
[[nodiscard]] KnownFigure RandomFigure(std::uint32_t seed);

}  // namespace gambol::figures
