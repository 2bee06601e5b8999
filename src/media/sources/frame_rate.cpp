#include "media/sources/frame_rate.h"

#include <algorithm>
#include <cmath>

namespace gambol {
namespace {

// Frames. Formats round their times, a GIF to hundredths of a second; a frame
// this near its tick is on it.
constexpr double kMaxJitter = 0.4;
// Frames a second. Uneven clips are not resampled faster than screens play.
constexpr double kMaxResampledFps = 60;

double Span(std::span<const double> times) {
  return times.back() - times.front();
}

// The rate that the rounding of `seconds` of timestamps most likely hides.
double Snapped(double fps, double seconds) {
  constexpr double kRoundingSeconds = 0.006;
  const double whole = std::round(fps);
  const double ntsc = whole * 1000 / 1001;
  if (std::abs(fps - ntsc) < std::abs(fps - whole) &&
      std::abs(fps - ntsc) < 2e-4 * fps) {
    return ntsc;
  }
  return std::abs(fps - whole) * seconds < kRoundingSeconds * fps ? whole : fps;
}

}  // namespace

double EvenRate(std::span<const double> times) {
  const auto frames = static_cast<double>(times.size() - 1);
  const double mean_fps = frames / Span(times);
  std::vector<double> steps;
  bool even = true;
  for (std::size_t i = 1; i < times.size(); ++i) {
    steps.push_back(times[i] - times[i - 1]);
    even &= std::abs((times[i] - times[0]) * mean_fps - i) <= kMaxJitter;
  }
  if (even) return Snapped(mean_fps, Span(times));

  // Longer steps are held drawings, so the short ones give the rate.
  std::ranges::sort(steps);
  const double brief = std::max(steps[steps.size() / 10], 1 / kMaxResampledFps);
  double seconds = 0;
  double ticks = 0;
  for (const double step : steps) {
    if (std::abs(step / brief - 1) > kMaxJitter) continue;
    seconds += step;
    ++ticks;
  }
  return ticks == 0 ? 1 / brief : Snapped(ticks / seconds, seconds);
}

std::vector<int> FramesAtRate(std::span<const double> times, double fps) {
  const auto starts = times.first(times.size() - 1);
  std::vector<int> frames(std::max(1L, std::lround(Span(times) * fps)));
  for (std::size_t tick = 0; tick < frames.size(); ++tick) {
    const double middle = times.front() + (tick + 0.5) / fps;
    frames[tick] =
        std::ranges::upper_bound(starts, middle) - starts.begin() - 1;
  }
  return frames;
}

}  // namespace gambol
