#pragma once

#include <optional>

#include "rig/candidates.h"

namespace gambol {

// An arm that lies across the body has no silhouette, and the network sees it
// only roughly. Its colours and inner outlines say exactly where it is.

// The chance that each pixel of the shape shows an arm.
[[nodiscard]] cv::Mat1f ArmPaint(const Shape& shape,
                                 const Perception& perception,
                                 const std::optional<Candidate>& head);

// Moves and sizes the arm's joints to cover as much arm paint as they can, and
// as little else, leaving what `rivals` cover to them. Sets its certainty.
void FitArmToPaint(const cv::Mat1f& paint, std::span<const Candidate> rivals,
                   Candidate& arm);

// The share of the way round the forearm and hand at which they stand against
// air or against another colour.
[[nodiscard]] float Distinctness(const Shape& shape, const Candidate& arm);

}  // namespace gambol
