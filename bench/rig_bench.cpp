#include <benchmark/benchmark.h>

#include "media/read_picture.h"
#include "rig/find_rig.h"

namespace gambol {
namespace {

void FindRigOfKeeper(benchmark::State& state) {
  const Picture keeper =
      ReadPicture(Path(GAMBOL_SOURCE_DIR) / "examples/keeper.png");
  const auto height = static_cast<int>(state.range(0));
  const Picture figure =
      Resize(keeper, {keeper.cols * height / keeper.rows, height});
  for (auto _ : state) benchmark::DoNotOptimize(FindRig(figure));
}
BENCHMARK(FindRigOfKeeper)
    ->Arg(64)
    ->Arg(900)
    ->Arg(4000)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gambol
