#pragma once

#include "image/picture.h"

// A picture on a plain colour that was pasted onto a clear canvas has alpha,
// but the alpha is that of its card and not of its figure.

namespace gambol {

// The inside of the card, if all the paint is one solid box with like corners.
// Otherwise empty.
[[nodiscard]] cv::Rect FindCard(const Picture& picture);

// Whether what was lifted from a card is a figure, and not just the face of a
// block.
[[nodiscard]] bool IsFigureOnCard(const Picture& lifted);

}  // namespace gambol
