#pragma once

#include <opencv2/core/types.hpp>
#include <utility>

#include "puppet/vec2.h"

namespace gambol {

// A triangle to be filled row by row. Two that share an edge never both fill a
// pixel, nor both miss it. Everything is inlined, so that it is compiled for
// the instruction set of the kernel that uses it.
struct ScanTriangle {
  // Which vertex each corner is, and where, from the top down.
  std::uint32_t i, j, k;
  Vec2 top, middle, bottom;
  float area;  // Doubled and signed.

  template <class Function>
  [[gnu::always_inline]] ScanTriangle(const std::uint32_t* vertices,
                                      Function position)
      : i(vertices[0]), j(vertices[1]), k(vertices[2]) {
    if (position(j).y < position(i).y) std::swap(i, j);
    if (position(k).y < position(j).y) std::swap(j, k);
    if (position(j).y < position(i).y) std::swap(i, j);
    top = position(i);
    middle = position(j);
    bottom = position(k);
    area = Cross(middle - top, bottom - top);
  }

  [[nodiscard]] bool empty() const { return !(std::abs(area) > 1e-6F); }

  // How a value changes for a pixel of x and of y, given it at i, j and k.
  template <class Value>
  [[gnu::always_inline]] std::pair<Value, Value> Slopes(Value at_i, Value at_j,
                                                        Value at_k) const {
    const Vec2 a = middle - top;
    const Vec2 b = bottom - top;
    return {((at_j - at_i) * b.y - (at_k - at_i) * a.y) / area,
            ((at_k - at_i) * a.x - (at_j - at_i) * b.x) / area};
  }

  // Calls fill(row, left, count, from `top` to the centre of the first pixel).
  template <class Function>
  [[gnu::always_inline]] void ForEachSpan(cv::Size canvas,
                                          Function fill) const {
    const int end_row = FirstPixelFrom(bottom.y, canvas.height);
    for (int row = FirstPixelFrom(top.y, canvas.height); row < end_row; ++row) {
      const float y = static_cast<float>(row) + 0.5F;
      const int long_side = Crossing(top, bottom, y, canvas.width);
      const int short_side = y < middle.y
                                 ? Crossing(top, middle, y, canvas.width)
                                 : Crossing(middle, bottom, y, canvas.width);
      const int left = std::min(long_side, short_side);
      fill(row, left, std::abs(long_side - short_side),
           Vec2{static_cast<float>(left) + 0.5F, y} - top);
    }
  }

 private:
  // The first pixel, up to `limit`, whose centre is not before `coordinate`.
  [[gnu::always_inline]] static int FirstPixelFrom(float coordinate,
                                                   int limit) {
    return static_cast<int>(std::ceil(
        std::clamp(coordinate - 0.5F, 0.0F, static_cast<float>(limit))));
  }

  // An edge is always followed downwards, so both its triangles agree on it.
  [[gnu::always_inline]] static int Crossing(Vec2 upper, Vec2 lower, float y,
                                             int limit) {
    return FirstPixelFrom(
        upper.x + (y - upper.y) * ((lower.x - upper.x) / (lower.y - upper.y)),
        limit);
  }
};

}  // namespace gambol
