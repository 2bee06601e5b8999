#include "support/figures/random_figure.h"

#include "support/figures/sketch.h"

namespace gambol::figures {

KnownFigure RandomFigure(std::uint32_t seed, BodyPlan plan) {
  constexpr std::array kSketchers{SketchBiped,  SketchQuadruped, SketchBird,
                                  SketchInsect, SketchRadial,    SketchLegless};
  Dice dice(seed);
  Sketch sketch{.dice = dice};
  kSketchers[static_cast<std::size_t>(plan)](sketch);
  return PaintSketch(sketch);
}

KnownFigure RandomFigure(std::uint32_t seed) {
  const int plan = Dice(~seed).Weighted({46, 24, 9, 5, 7, 9});
  return RandomFigure(seed, static_cast<BodyPlan>(plan));
}

}  // namespace gambol::figures
