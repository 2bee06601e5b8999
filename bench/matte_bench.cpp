#include <benchmark/benchmark.h>

#include <opencv2/imgproc.hpp>

#include "matte/cutout.h"
#include "matte/key.h"
#include "media/read_picture.h"

namespace gambol {
namespace {

constexpr const char* kKeeper = GAMBOL_SOURCE_DIR "/examples/keeper.png";

// The keeper on a square of that side, over one colour above and one below.
Picture KeeperOn(int side, const cv::Vec4b& above, const cv::Vec4b& below) {
  const Picture keeper = ReadPicture(kKeeper);
  const double scale = 0.8 * side / keeper.rows;
  const Picture small =
      Resize(keeper, cv::Size(cv::Size2d(keeper.size()) * scale));
  Picture picture = Crop(
      small, {(small.cols - side) / 2, (small.rows - side) / 2, side, side});
  picture.forEach([&](cv::Vec4b& pixel, const int* at) {
    const float alpha = pixel[kAlpha] / 255.F;
    pixel = cv::Vec4f(pixel) * alpha +
            cv::Vec4f(2 * at[0] < side ? above : below) * (1 - alpha);
    pixel[kAlpha] = 255;
  });
  return picture;
}

Frame VideoFrameOf(int side) {
  const YccMatrix matrix;
  Planes planes = matrix.ToPlanes(KeeperOn(side, {240, 5, 230}, {240, 5, 230}));
  for (const int c : {1, 2}) planes[c] = Halved(planes[c], 1);
  return {planes, matrix, nullptr};
}

void ReadPng(benchmark::State& state) {
  for (auto _ : state) benchmark::DoNotOptimize(ReadPicture(kKeeper));
}
BENCHMARK(ReadPng)->Unit(benchmark::kMillisecond);

void CutOutOf(benchmark::State& state, const cv::Vec4b& above,
              const cv::Vec4b& below) {
  const Picture picture = KeeperOn(state.range(0), above, below);
  for (auto _ : state) benchmark::DoNotOptimize(CutOut(picture));
}
BENCHMARK_CAPTURE(CutOutOf, White, {255, 255, 255}, {255, 255, 255})
    ->Arg(1000)
    ->Arg(4000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(CutOutOf, Paper, {220, 215, 205}, {170, 165, 158})
    ->Arg(1000)
    ->Arg(4000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(CutOutOf, Scene, {150, 200, 235}, {80, 140, 70})
    ->Arg(1000)
    ->Arg(4000)
    ->Unit(benchmark::kMillisecond);

void SurveyVideoFrame(benchmark::State& state) {
  const Frame frame = VideoFrameOf(state.range(0));
  for (auto _ : state) benchmark::DoNotOptimize(SurveyFrame(frame, {}));
}
BENCHMARK(SurveyVideoFrame)->Arg(960)->Arg(3840)->Unit(benchmark::kMillisecond);

void KeyVideoFrame(benchmark::State& state) {
  const Frame frame = VideoFrameOf(state.range(0));
  const Survey survey = SurveyFrame(frame, {});
  for (auto _ : state) {
    benchmark::DoNotOptimize(KeyFigure(frame.Within(survey.box), survey, {}));
  }
}
BENCHMARK(KeyVideoFrame)->Arg(960)->Arg(3840)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gambol
