#include <benchmark/benchmark.h>

#include "film/loop/periodic_cut.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

void FindCycle(benchmark::State& state, const char* move) {
  const Footage footage = FootageOf(
      Walking(static_cast<int>(state.range(0)), 26.4,
              {.size = {128, 128}, .feet = {64, 120}, .height = 110}));
  for ([[maybe_unused]] auto round : state) {
    Json report;
    benchmark::DoNotOptimize(
        FindPeriodicCuts(footage, {TraitsOf(move)}, report));
  }
}

void ForThreeAndThirtySeconds(benchmark::internal::Benchmark* bench) {
  bench->Arg(72)->Arg(720)->MeasureProcessCPUTime()->Unit(
      benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(FindCycle, walk, "walk")->Apply(ForThreeAndThirtySeconds);
BENCHMARK_CAPTURE(FindCycle, idle, "idle")->Apply(ForThreeAndThirtySeconds);

}  // namespace
}  // namespace gambol
