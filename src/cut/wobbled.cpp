#include "cut/wobbled.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"
#include "image/premultiply.h"
#include "puppet/wobble.h"

namespace gambol {
namespace {

// Of the figure's size.
constexpr float kWavelength = 0.03F;
constexpr float kAmplitude = 0.0055F;
// Points in a wavelength at which the wobble is worked out.
constexpr float kSamples = 8;

}  // namespace

Picture Wobbled(const Picture& figure, float most) {
  const auto size = static_cast<float>(std::max(figure.cols, figure.rows));
  const float wavelength = kWavelength * size;
  const float amplitude = std::min(kAmplitude * size, most);
  const int cell = std::max(cvRound(wavelength / kSamples), 1);
  cv::Mat2f sources(figure.rows / cell + 1, figure.cols / cell + 1);
  for (int y = 0; y < sources.rows; ++y) {
    for (int x = 0; x < sources.cols; ++x) {
      const Vec2 shift =
          Wobble(CornerOf({x * cell, y * cell}), wavelength, 0) * amplitude;
      sources(y, x) = {shift.x, shift.y};
    }
  }
  cv::resize(sources, sources, figure.size(), 0, 0, cv::INTER_LINEAR);
  for (int y = 0; y < sources.rows; ++y) {
    for (int x = 0; x < sources.cols; ++x) {
      sources(y, x) += cv::Vec2f(cv::Vec2i(x, y));
    }
  }
  Premultiplied wobbled;
  cv::remap(Premultiply(figure).pixels, wobbled.pixels, sources, cv::noArray(),
            cv::INTER_LINEAR);
  return Unpremultiply(wobbled);
}

}  // namespace gambol
