#pragma once

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "image/picture.h"
#include "motion/sway.h"

namespace gambol {

// A head, a neck and a patterned trunk with a red spot on its belly, standing
// `down` pixels below its usual place.
inline Picture DrawBobber(double down = 0) {
  Picture figure = Picture::zeros(200, 140);
  cv::circle(figure, {70, 36}, 18, {240, 200, 160, 255}, cv::FILLED);
  cv::circle(figure, {76, 34}, 3, {20, 20, 20, 255}, cv::FILLED);
  figure({64, 52, 13, 10}) = cv::Vec4b(230, 190, 150, 255);
  cv::RNG random(7);
  for (int y = 62; y < 182; y += 4) {
    for (int x = 34; x < 106; x += 4) {
      figure({x, y, 4, 4}) =
          cv::Vec4b(0, 100 + 20 * random(3), 100 + 20 * random(3), 255);
    }
  }
  cv::circle(figure, {70, 120}, 3, {255, 120, 120, 255}, cv::FILLED);
  Picture moved;
  cv::warpAffine(figure, moved, cv::Matx23d(1, 0, 0, 0, 1, down),
                 figure.size());
  return moved;
}

// The middle of the red spot.
inline cv::Point2d SpotIn(const Picture& frame) {
  cv::Mat1b red;
  cv::extractChannel(frame.rowRange(90, 150), red, 0);
  const cv::Moments mass = cv::moments(red);
  return {mass.m10 / mass.m00, 90 + mass.m01 / mass.m00};
}

// A second of bobbing twice by `amplitude`, in 24 frames.
inline SwayScene Bobbing(double amplitude = 4) {
  SwayScene scene{.seconds = 1};
  for (int i = 0; i < 24; ++i) {
    scene.frames.push_back(
        DrawBobber(amplitude * std::sin(CV_2PI * 2 * i / 24)));
  }
  scene.reference = scene.frames[0];
  return scene;
}

inline Mask Changes(const Picture& before, const Picture& after) {
  Mask same;
  cv::inRange(after, before, before, same);
  return ~same;
}

}  // namespace gambol
