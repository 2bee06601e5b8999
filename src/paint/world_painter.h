#pragma once

#include <span>
#include <vector>

#include "image/picture.h"
#include "paint/brushwork.h"
#include "world/draw_list.h"

namespace gambol {

// Turns the plain's draw lists into pictures, as its page does with WebGL. Safe
// to use from several threads.
class WorldPainter {
 public:
  // Draw lists must be for a screen this many times the picture's size.
  static constexpr int kOversampling = 2;

  // One texture for each figurine.
  explicit WorldPainter(std::span<const Picture> textures);

  [[nodiscard]] Picture Paint(const DrawList& list, cv::Size size) const;

 private:
  void PaintCreature(const DrawList& list, const Batch& batch,
                     Premultiplied& canvas) const;

  std::vector<Premultiplied> textures_;
  BrushColumns brush_;
};

}  // namespace gambol
