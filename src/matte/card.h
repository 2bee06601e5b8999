#pragma once

#include "image/frame.h"
#include "image/picture.h"

// A figure's backdrop may stop short of the picture's border: at a ruled frame,
// at the edge of a window in a screenshot, or where it was pasted onto a clear
// canvas. What lies within is a card.

namespace gambol {

// The inside of the card, if all the paint is one solid box with like corners.
// Otherwise empty.
[[nodiscard]] cv::Rect FindPastedCard(const Picture& picture);

// What lies within straight lines along the sides of an opaque picture. Empty
// if there are none.
[[nodiscard]] cv::Rect FindFramedCard(const Frame& still);

// Whether what was lifted from a card is a figure, and not just the face of a
// block.
[[nodiscard]] bool IsFigureOnCard(const Picture& lifted);

}  // namespace gambol
