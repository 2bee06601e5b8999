#pragma once

#include <span>
#include <vector>

#include "image/picture.h"

// Where things that were marked on a reference frame are in the others. All
// the frames are of one size.

namespace gambol {

// How far the trunk lies from the reference's in each frame. Limbs and tails
// are too thin to count.
[[nodiscard]] std::vector<cv::Point2d> FollowBody(
    const Picture& reference, std::span<const Picture> frames);

// The same for a `part` of the reference, by its own paint. Where that is too
// plain to place, or is lost, the part goes with the `body`.
[[nodiscard]] std::vector<cv::Point> FollowPart(
    const Picture& reference, const Mask& part, std::span<const Picture> frames,
    std::span<const cv::Point2d> body);

// The frames in which the part's paint is mostly not found at its shift.
[[nodiscard]] std::vector<int> FramesThatLose(
    const Picture& reference, const Mask& part, std::span<const Picture> frames,
    std::span<const cv::Point> shifts);

// For each frame, what passes in front of the part in `box`: paint that is not
// usually there, and that reaches in from outside. Each mask is the size of the
// box, which the frame's shift moves; it is empty if nothing passes.
[[nodiscard]] std::vector<Mask> FindPassers(std::span<const Picture> frames,
                                            cv::Rect box,
                                            std::span<const cv::Point> shifts);

// The part of `mask` in `box`, which may reach outside it.
[[nodiscard]] Mask CropMask(const Mask& mask, cv::Rect box);

}  // namespace gambol
