#pragma once

#include <functional>
#include <vector>

#include "image/picture.h"
#include "puppet/vec2.h"

namespace gambol {

// Closed outlines that are filled even-odd, so that a hole is just a loop.
using Loop = std::vector<Vec2>;
using Loops = std::vector<Loop>;

// How far the edge lies from the middle of a pixel inside a shape to the middle
// of its neighbour outside, from 0 to 1.
using EdgeFinder = std::function<float(cv::Point inside, cv::Point outside)>;

// The outlines of a mask by marching squares. Pixels that touch at a corner are
// joined. The mask needs a clear border of one pixel.
[[nodiscard]] Loops TraceLoops(const Mask& mask, const EdgeFinder& find_edge);

// By Douglas and Peucker's method: no point is left further than `tolerance`
// from the outline. A loop that comes to nothing is dropped.
[[nodiscard]] Loops Simplified(const Loops& loops, float tolerance);

void Translate(Vec2 shift, Loops& loops);

// How much of each pixel the loops cover, once scaled and then moved.
[[nodiscard]] Mask FillLoops(const Loops& loops, float scale, Vec2 shift,
                             cv::Size size);

}  // namespace gambol
