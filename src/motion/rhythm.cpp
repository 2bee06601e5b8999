#include "motion/rhythm.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gambol {

std::complex<double> Harmonic(std::span<const double> signal, int times,
                              double start) {
  const auto count = static_cast<double>(signal.size());
  std::complex<double> sum;
  for (double time = -start; const double value : signal) {
    sum += value *
           std::polar(2 / count, -2 * std::numbers::pi * times * time / count);
    ++time;
  }
  return sum;
}

std::vector<int> Crests(std::span<const double> signal, int times) {
  constexpr double kReach = 0.35;  // Of a wave, each way.
  const int count = static_cast<int>(signal.size());
  const double wave = 1.0 * count / times;
  const double first =
      count - wave * std::arg(Harmonic(signal, times)) / (2 * std::numbers::pi);
  std::vector<int> crests(times);
  for (int i = 0; i < times; ++i) {
    const double middle = first + i * wave;
    int best = static_cast<int>(std::lround(middle));
    for (auto at = static_cast<int>(std::ceil(middle - kReach * wave));
         at <= middle + kReach * wave; ++at) {
      if (signal[at % count] > signal[best % count]) best = at;
    }
    crests[i] = best % count;
  }
  std::ranges::sort(crests);
  return crests;
}

}  // namespace gambol
