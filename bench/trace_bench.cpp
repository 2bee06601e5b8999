#include <benchmark/benchmark.h>

#include "cut/materials/material_map.h"
#include "cut/materials/vector_art.h"
#include "job/character/character.h"

namespace gambol {
namespace {

// The argument is the figure's height, in pixels.
Picture FigureFor(const benchmark::State& state) {
  const Picture figure =
      FigureIn(Path(GAMBOL_SOURCE_DIR) / "examples/cast/descant.png");
  const auto height = static_cast<int>(state.range(0));
  return Resize(figure, {figure.cols * height / figure.rows, height});
}

void ReadMaterials(benchmark::State& state) {
  const Picture figure = FigureFor(state);
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(ReadMaterialMap(figure));
  }
}
BENCHMARK(ReadMaterials)->Arg(640)->Arg(2560)->Unit(benchmark::kMillisecond);

void TraceFigure(benchmark::State& state) {
  const Picture figure = FigureFor(state);
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(Trace(figure, kFineTolerance));
  }
}
BENCHMARK(TraceFigure)->Arg(640)->Arg(2560)->Unit(benchmark::kMillisecond);

void DrawEnlarged(benchmark::State& state) {
  const Picture figure = FigureFor(state);
  const VectorArt art = Trace(figure, kFineTolerance);
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(Drawn(art, 3, {}, figure.size() * 3));
  }
}
BENCHMARK(DrawEnlarged)->Arg(640)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gambol
