#include <benchmark/benchmark.h>

#include "export/atlas.h"
#include "export/packing.h"
#include "media/plain_png.h"
#include "media/png.h"
#include "support/blocks.h"

namespace gambol {
namespace {

void DecodingAFrame(benchmark::State& state) {
  const Picture frame = Blocks("walk", {400, 512}, 1).frame(0);
  const std::string png = EncodePng(frame);
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(DecodePlainPng(png, frame.size()));
  }
}
BENCHMARK(DecodingAFrame)->Unit(benchmark::kMillisecond);

void PackingFrames(benchmark::State& state) {
  cv::RNG dice(1);
  std::vector<cv::Size> boxes(state.range(0));
  for (cv::Size& box : boxes) {
    box = {dice.uniform(30, 70), dice.uniform(50, 70)};
  }
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(Pack(boxes, kUsualPageSide));
  }
}
BENCHMARK(PackingFrames)->Arg(100)->Arg(2000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gambol
