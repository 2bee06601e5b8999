#pragma once

#include <cstdint>
#include <span>

#include "image/picture.h"
#include "puppet/vec2.h"

namespace gambol {

enum class Filter : std::uint8_t { kNearest, kBilinear };

struct Triangles {
  std::span<const Vec2> positions;  // On the canvas.
  std::span<const Vec2> texels;     // One for each position.
  std::span<const std::uint32_t> indices;
};

// A canvas that PaintTriangles can use: clear, with slack after each row so
// that a vector of pixels never has to stop short.
[[nodiscard]] Premultiplied BlankCanvas(cv::Size size);

// Lays textured triangles over the canvas, in order. Two that share an edge
// never both paint a pixel, nor both miss it. The texture must be continuous
// and at least two pixels each way.
void PaintTriangles(const Triangles& triangles, const Premultiplied& texture,
                    Filter filter, Premultiplied& canvas);

}  // namespace gambol
