#include <benchmark/benchmark.h>

#include <opencv2/imgproc.hpp>

#include "media/gif.h"
#include "media/png.h"
#include "media/webp.h"

namespace gambol {
namespace {

// A grainy, shaded figure that fills a third of its cell: the costly kind.
Flipbook ShadedMove(int height) {
  constexpr int kFrames = 20;
  const cv::Size size(height * 4 / 5, height);
  cv::RNG random(1);
  Flipbook flipbook{.seconds = 1};
  Picture patches(8, 6);
  random.fill(patches, cv::RNG::UNIFORM, 40, 216);
  for (int i = 0; i < kFrames; ++i) {
    Picture paint = Resize(patches | cv::Scalar(0, 0, 0, 255), size);
    Picture grain(size);
    random.fill(grain, cv::RNG::UNIFORM, 0, 6);
    Mask figure = Mask::zeros(size);
    cv::ellipse(figure, {size.width / 2, height / 2},
                {size.width / 4, height * 4 / 9}, i, 0, 360, 255, cv::FILLED);
    Picture frame = Picture::zeros(size);
    cv::add(paint, grain, frame, figure);
    flipbook.frames.push_back(frame);
    flipbook.bounds.push_back(PaintedBounds(frame));
  }
  return flipbook;
}

std::string EncodeStrip(const Flipbook& flipbook) {
  return EncodePngStrip(flipbook.frames);
}

void Encode(benchmark::State& state, std::string (*encode)(const Flipbook&)) {
  const Flipbook flipbook = ShadedMove(static_cast<int>(state.range(0)));
  for ([[maybe_unused]] auto round : state) {
    state.counters["bytes"] = static_cast<double>(encode(flipbook).size());
  }
}

void AtThreeHeights(benchmark::internal::Benchmark* bench) {
  bench->Arg(64)->Arg(560)->Arg(2000)->MeasureProcessCPUTime()->Unit(
      benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(Encode, png, EncodeStrip)->Apply(AtThreeHeights);
BENCHMARK_CAPTURE(Encode, gif, EncodeGif)->Apply(AtThreeHeights);
BENCHMARK_CAPTURE(Encode, webp, EncodeWebp)->Apply(AtThreeHeights);

}  // namespace
}  // namespace gambol
