#include "motion/oscillator.h"

#include <algorithm>
#include <complex>

namespace gambol {

std::vector<cv::Point2d> SteadyResponse(std::span<const cv::Point2d> body,
                                        double seconds, Oscillator part) {
  using Complex = std::complex<double>;
  const int count = static_cast<int>(body.size());
  std::vector<cv::Point2d> offsets(count);
  for (int harmonic = 1; harmonic <= std::min(kSwayHarmonics, (count - 1) / 2);
       ++harmonic) {
    const auto turn = [&](int frame) {
      return std::polar(1.0, CV_2PI * harmonic * frame / count);
    };
    Complex across;
    Complex down;
    for (int i = 0; i < count; ++i) {
      across += body[i].x * turn(-i);
      down += body[i].y * turn(-i);
    }
    const double ratio = harmonic / seconds / part.hertz;
    const Complex answer = 2.0 / count * ratio * ratio /
                           Complex(1 - ratio * ratio, 2 * part.damping * ratio);
    for (int i = 0; i < count; ++i) {
      offsets[i] += cv::Point2d((answer * across * turn(i)).real(),
                                (answer * down * turn(i)).real());
    }
  }
  return offsets;
}

}  // namespace gambol
