#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "image/picture.h"
#include "world/brush.h"
#include "world/draw_list.h"

namespace gambol {

// Scenery is mostly tall thin triangles, which are several times quicker to
// fill by columns. So the plain is painted transposed, with x and y exchanged.
[[nodiscard]] constexpr Vec2 Transposed(Vec2 at) { return {at.y, at.x}; }

constexpr int kBrushPitch = 2 * kBrushSide;

// PaintBrush's square as two transposed ones: tone, then tooth. Each column is
// there twice, kBrushPitch texels in all, so that a read may run past its end.
class BrushColumns {
 public:
  explicit BrushColumns(std::span<const std::uint8_t> brush);

  [[nodiscard]] const std::uint8_t* data() const { return bytes_.data(); }

 private:
  std::vector<std::uint8_t> bytes_;
};

// Lays triangles of brushed paint, as world/brush.h defines it, over a
// transposed canvas from BlankCanvas.
void PaintBrushwork(std::span<const Corner> corners,
                    std::span<const std::uint32_t> indices,
                    const BrushColumns& brush, Premultiplied& canvas);

}  // namespace gambol
