#include <benchmark/benchmark.h>

#include "motion/retime.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

void DoubleTheRate(benchmark::State& state) {
  constexpr int kPoses = 12;
  const auto height = static_cast<int>(state.range(0));
  const Frames frames = Walking(kPoses, kPoses,
                                {.size = {height, height * 5 / 4},
                                 .feet = {0.5 * height, 1.15 * height},
                                 .height = 1.0 * height});
  const Animation walk{.size = frames[0].size(),
                       .frame_count = kPoses,
                       .frame = [&](int i) { return frames[i]; }};
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(
        Retime(walk, Sampled(EveryFrame(kPoses, true), 2 * kPoses), 24));
  }
  state.SetItemsProcessed(state.iterations() * kPoses);
}

BENCHMARK(DoubleTheRate)
    ->Arg(128)
    ->Arg(512)
    ->Arg(1024)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gambol
