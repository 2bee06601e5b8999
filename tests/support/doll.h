#pragma once

#include <opencv2/imgproc.hpp>
#include <ranges>

#include "image/picture.h"
#include "rig/rig.h"

namespace gambol {

// A figure painted part over part from its own rig, so that what each part
// hides is known. It faces right, with one arm lying across its apron.
struct Doll {
  static constexpr int kHead = 1;
  static constexpr int kArm = 0;
  static constexpr int kApron = 2;
  static constexpr int kNearLeg = 3;
  static constexpr int kFarLeg = 4;

  bool outlined = false;
  Rig rig{
      .facing = Facing::kRight,
      .parts = {
          {"arm",
           LimbKind::kArm,
           Side::kNear,
           "",
           {{{84, 122}, 11}, {{86, 168}, 10}, {{122, 186}, 9}}},
          {"head",
           LimbKind::kHead,
           Side::kNear,
           "",
           {{{100, 78}, 14}, {{100, 58}, 30}, {{100, 44}, 30}}},
          {"apron",
           LimbKind::kBody,
           Side::kNear,
           "",
           {{{100, 196}, 42}, {{100, 120}, 38}}},
          {"near leg",
           LimbKind::kLeg,
           Side::kNear,
           "",
           {{{82, 212}, 13}, {{82, 282}, 12}, {{72, 348}, 10}, {{94, 350}, 8}}},
          {"far leg",
           LimbKind::kLeg,
           Side::kFar,
           "",
           {{{118, 212}, 13},
            {{126, 282}, 12},
            {{124, 348}, 10},
            {{146, 350}, 8}}},
      }};

  static cv::Vec4b Ink() { return {20, 16, 30, 255}; }

  static cv::Vec4b Colour(int part) {
    const std::array<cv::Vec4b, 5> colours{{{40, 150, 150, 255},
                                            {240, 190, 150, 255},
                                            {210, 70, 50, 255},
                                            {90, 110, 200, 255},
                                            {70, 80, 140, 255}}};
    return colours[part];
  }

  // The parts from `frontmost` back.
  [[nodiscard]] Picture Paint(int frontmost = 0) const {
    constexpr int kFine = 4;  // Drawn large and reduced, for soft edges.
    Picture fine = Picture::zeros(372 * kFine, 200 * kFine);
    const auto stroke = [&](const Part& part, float inset, cv::Vec4b colour) {
      for (std::size_t i = 1; i < part.joints.size(); ++i) {
        for (int step = 0; step <= 60; ++step) {
          const float t = static_cast<float>(step) / 60;
          const Vec2 at =
              Lerp(part.joints[i - 1].at, part.joints[i].at, t) * kFine;
          const float radius =
              std::lerp(part.joints[i - 1].radius, part.joints[i].radius, t) -
              inset;
          cv::circle(fine, {cvRound(at.x), cvRound(at.y)},
                     cvRound(radius * kFine), cv::Scalar(colour), cv::FILLED);
        }
      }
    };
    for (int index = static_cast<int>(rig.parts.size()) - 1; index >= frontmost;
         --index) {
      if (!rig.parts[index].copy_of.empty()) continue;
      if (outlined) stroke(rig.parts[index], 0, Ink());
      stroke(rig.parts[index], outlined ? 3 : 0, Colour(index));
    }
    if (frontmost <= kHead)
      cv::circle(fine, Eye() * kFine, 4 * kFine, cv::Scalar(Ink()), cv::FILLED);
    return Resize(fine, fine.size() / kFine);
  }

  // Reduced by picking pixels, in its own colours alone.
  [[nodiscard]] Picture PaintPixels(int reduction) const {
    Picture sprite;
    cv::resize(Paint(), sprite, {}, 1.0 / reduction, 1.0 / reduction,
               cv::INTER_NEAREST);
    for (cv::Vec4b& pixel : sprite) {
      const auto is_its_colour = [&](int part) {
        return pixel == Colour(part);
      };
      if (std::ranges::none_of(std::views::iota(0, 5), is_its_colour))
        pixel = pixel[kAlpha] < kSolidAlpha ? cv::Vec4b() : Ink();
    }
    return sprite;
  }

  static cv::Point Eye() { return {113, 44}; }
};

}  // namespace gambol
