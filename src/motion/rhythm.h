#pragma once

#include <complex>
#include <span>
#include <vector>

// Signals that have one value for each frame of a loop.

namespace gambol {

// The amplitude and phase of the wave that fits the loop that many times, timed
// from frame `start`.
[[nodiscard]] std::complex<double> Harmonic(std::span<const double> signal,
                                            int times, double start = 0);

// The highest frame near each crest of that wave, in order.
[[nodiscard]] std::vector<int> Crests(std::span<const double> signal,
                                      int times);

}  // namespace gambol
