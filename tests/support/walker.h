#pragma once

#include <cmath>
#include <numbers>
#include <opencv2/imgproc.hpp>

#include "image/picture.h"
#include "image/premultiply.h"

namespace gambol {

// A figure seen from the side, whose every measure is known. It walks to the
// right on the spot; a foot lands at phases 0 and 0.5.
struct Walker {
  cv::Size size{160, 200};
  cv::Point2d feet{80, 185};  // Between the soles.
  double height = 150;
  double step = 0.36;       // Of the height, from one footfall to the next.
  double foot = 0.05;       // Of the height, from ankle to toe.
  bool legs_alike = false;  // If so, each step is the same picture.
  double arm_raised = 0;    // From 0 to 1.
  double lean = 0;          // Radians about the feet.

  // Pixels that the ground moves in one cycle.
  [[nodiscard]] double Stride() const { return 2 * step * height; }

  [[nodiscard]] Picture Draw(double phase) const {
    constexpr int kFine = 3;
    constexpr int kShift = 4;
    cv::Mat4b canvas = cv::Mat4b::zeros(size * kFine);
    const auto limb = [&](cv::Point2d from, cv::Point2d to, double width,
                          const cv::Scalar& colour) {
      const auto place = [&](cv::Point2d p) {
        const cv::Point2d turned(p.x * std::cos(lean) + p.y * std::sin(lean),
                                 p.x * std::sin(lean) - p.y * std::cos(lean));
        return cv::Point((feet + turned * height) * (kFine << kShift));
      };
      cv::line(canvas, place(from), place(to), colour,
               cvRound(width * height * kFine), cv::LINE_8, kShift);
    };
    const double bob = -0.04 * step * std::cos(4 * std::numbers::pi * phase);
    const cv::Point2d hip(0, 0.45 + bob);
    const cv::Scalar near(60, 80, 170, 255);
    const cv::Scalar far = legs_alike ? near : cv::Scalar(40, 50, 110, 255);
    for (const bool is_near : {false, true}) {
      const cv::Point2d ankle = Ankle(phase + (is_near ? 0 : 0.5));
      limb(hip, ankle, 0.06, is_near ? near : far);
      limb(ankle, ankle + cv::Point2d(foot, 0), 0.06, {120, 70, 30, 255});
    }
    limb(hip, {0, 0.7 + bob}, 0.18, {210, 70, 50, 255});
    limb({0, 0.9 + bob}, {0.02, 0.9 + bob}, 0.2, {240, 200, 160, 255});
    const double arm = 2.6 * arm_raised;
    limb({0, 0.7 + bob}, {0.3 * std::sin(arm), 0.7 + bob - 0.3 * std::cos(arm)},
         0.06, {250, 220, 90, 255});
    Premultiplied small;
    cv::resize(canvas, small.pixels, size, 0, 0, cv::INTER_AREA);
    return Unpremultiply(small);
  }

 private:
  // In heights, y up. For half the cycle the foot moves with the ground.
  [[nodiscard]] cv::Point2d Ankle(double phase) const {
    const double half_cycles = 2 * (phase - std::floor(phase));
    if (half_cycles < 1) return {step * (0.5 - half_cycles), 0.03};
    const double angle = (half_cycles - 1) * std::numbers::pi;
    return {-step / 2 * std::cos(angle), 0.03 + 0.2 * step * std::sin(angle)};
  }
};

}  // namespace gambol
