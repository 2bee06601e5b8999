#include "support/figures/random_figure.h"

#include "support/figures/sketch.h"

namespace gambol::figures {

KnownFigure RandomFigure(std::uint32_t seed, FigureBody plan) {
  constexpr std::array kSketchers{SketchBiped,  SketchQuadruped, SketchBird,
                                  SketchInsect, SketchRadial,    SketchLegless};
  Dice dice(seed);
  Sketch sketch{.dice = dice};
  kSketchers[static_cast<std::size_t>(plan)](sketch);
  return PaintSketch(sketch);
}

KnownFigure RandomFigure(std::uint32_t seed) {
  const int plan = Dice(~seed).Weighted({45, 26, 6.5F, 5.5F, 10, 7});
  return RandomFigure(seed, static_cast<FigureBody>(plan));
}

}  // namespace gambol::figures
