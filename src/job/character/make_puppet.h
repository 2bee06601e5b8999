#pragma once

#include <optional>

#include "cut/finished_cut.h"

namespace gambol {

constexpr int kDefaultBodyHeight = 512;
constexpr int kMinBodyHeight = 16;
constexpr int kMaxBodyHeight = 2048;

struct PuppetOptions {
  int body_height = kDefaultBodyHeight;  // A taller figure is reduced to this.
  bool enlarge = false;                  // And a shorter one is enlarged.
  std::optional<double> scale;           // If set, it rules instead.
  // These overrule the rig. A figure facing the other way is mirrored.
  std::optional<Facing> facing;
  std::optional<Travel> travel;
  std::optional<GaitStyle> style;
  std::optional<PaintMedium> medium;
  std::optional<PaintLook> look;
};

struct MadePuppet {
  CutPuppet cut;
  int body_height = 0;  // In the puppet's pixels.
  // Pixel art is cut at the artist's own grid, and drawn this many times
  // larger.
  int magnification = 1;
  PaintMedium medium = PaintMedium::kPixels;
};

// Cuts the figure at the size at which it will be drawn.
[[nodiscard]] MadePuppet MakePuppet(const Picture& lifted, Rig rig,
                                    const PuppetOptions& options = {});

// Cuts the figure at the picture's size. The puppet's plane is the picture's,
// moved right and down by kCutMargin.
[[nodiscard]] CutPuppet CutAtFullSize(const Picture& figure, const Rig& rig);

}  // namespace gambol
