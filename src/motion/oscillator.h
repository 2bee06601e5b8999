#pragma once

#include <opencv2/core.hpp>
#include <span>
#include <vector>

namespace gambol {

// Any higher harmonic of a body's motion is noise in the measuring.
constexpr int kSwayHarmonics = 6;

struct Oscillator {
  double hertz = 0;
  double damping = 0;  // 1 is critical.
};

// How far a mass on a spring lies from its rest on a `body` that repeats this
// path every `seconds`, once it has settled: x'' + 2 zeta w x' + w^2 x = -y''.
// Solved for each harmonic, so that it closes exactly.
[[nodiscard]] std::vector<cv::Point2d> SteadyResponse(
    std::span<const cv::Point2d> body, double seconds, Oscillator part);

}  // namespace gambol
