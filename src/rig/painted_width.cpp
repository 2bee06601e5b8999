#include "rig/painted_width.h"

#include <algorithm>
#include <array>

#include "rig/shape.h"

namespace gambol {
namespace {

// Levels. Shade on a sleeve differs by less; the cloth beside it by more.
constexpr int kOtherPaint = 42;
constexpr int kSamples = 9;

}  // namespace

float PaintedRadius(const Picture& figure, Vec2 from, Vec2 to) {
  const auto paint_at = [&](Vec2 point) {
    const cv::Point pixel = PixelAt(point);
    return cv::Rect({}, figure.size()).contains(pixel)
               ? cv::Vec4i(figure(pixel))
               : cv::Vec4i::all(-255);
  };
  const Vec2 across = Perpendicular(Normalized(to - from));
  const float longest = Distance(from, to);
  std::array<float, kSamples> widths{};
  for (int sample = 0; sample < kSamples; ++sample) {
    const Vec2 middle =
        Lerp(from, to, (static_cast<float>(sample) + 0.5F) / kSamples);
    for (const Vec2 step : {across, -across}) {
      for (Vec2 at = middle + step * 0.5F;
           widths[sample] < 2 * longest &&
           cv::norm(paint_at(at) - paint_at(middle), cv::NORM_INF) <
               kOtherPaint;
           at += step) {
        ++widths[sample];
      }
    }
  }
  std::ranges::sort(widths);
  return widths[2 * kSamples / 3] / 2;
}

}  // namespace gambol
