#pragma once

#include <vector>

#include "export/sprite_set.h"

namespace gambol {

// Whole milliseconds for each frame. Starts and ends are rounded, not lengths,
// so that the error does not add up.
[[nodiscard]] std::vector<int> Milliseconds(const Animation& animation);

// Its shapes and sockets, measured from the pivot.
[[nodiscard]] Combat CombatOf(const SpriteMove& move);

// x and y by turns, clockwise.
[[nodiscard]] std::vector<double> CornersOf(cv::Rect2d box);

// What a game needs beside the pictures; docs/engines.md lists the keys.
[[nodiscard]] Json DescribeMoves(const SpriteSet& set);

}  // namespace gambol
