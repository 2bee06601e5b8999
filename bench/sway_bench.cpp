#include <benchmark/benchmark.h>

#include "motion/breath.h"
#include "motion/sway.h"
#include "support/bobber.h"

namespace gambol {
namespace {

// The argument is how many times larger than 140 by 200 the frames are.
SwayScene SceneFor(const benchmark::State& state) {
  SwayScene scene = Bobbing();
  for (Picture& frame : scene.frames) {
    frame = Resize(frame, frame.size() * static_cast<int>(state.range(0)));
  }
  scene.reference = scene.frames[0];
  return scene;
}

void SwayALoop(benchmark::State& state) {
  const SwayScene scene = SceneFor(state);
  const auto zoom = static_cast<double>(state.range(0));
  const SwaySettings settings{
      .regions = {{{70 * zoom, 120 * zoom}, {30 * zoom, 30 * zoom}}}};
  for ([[maybe_unused]] auto step : state) {
    benchmark::DoNotOptimize(Sway(scene, settings));
  }
}
BENCHMARK(SwayALoop)->Arg(1)->Arg(3)->Unit(benchmark::kMillisecond);

void BreatheALoop(benchmark::State& state) {
  const SwayScene scene = SceneFor(state);
  for ([[maybe_unused]] auto step : state) {
    benchmark::DoNotOptimize(Breathe(scene, {.smooth = true}));
  }
}
BENCHMARK(BreatheALoop)->Arg(1)->Arg(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gambol
