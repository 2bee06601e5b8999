#pragma once

#include "core/error.h"
#include "image/frame.h"
#include "matte/options.h"

namespace gambol {

// What a figure may share with its backdrop depends on the backdrop's colour.
enum class Tone {
  kVivid,  // A chroma key: no figure has that colour.
  kDull,   // Grey or muted: a figure seldom has exactly that colour.
  kLight,  // White or paper: so are eyes, teeth, shirts and unpainted drawings.
  kBlack,  // So are pupils and outlines.
};

constexpr float kVividChroma = 45;  // Levels from grey.

// A flat backdrop as measured, on a coarse grid that follows its lighting.
struct Backdrop {
  Planes field;
  Mask bare;         // The cells in which nothing else shows.
  int halvings = 0;  // From the frame's size to the grid's.
  cv::Vec3b rgb;     // The commonest colour round the border.
  float chroma = 0;  // That colour's distance from grey, in levels.
  Tone tone = Tone::kDull;
  bool evenly_lit = false;
  // Whether an outline on it has a body. Where uneven light shows through the
  // outline, as on a filmed screen, there is none.
  bool is_page = false;
  double border_share = 0;  // How much of the border is bare, from 0 to 1.

  // The bare backdrop within `box` of the frame halved `level` times.
  [[nodiscard]] Planes Plate(cv::Rect box, int level) const;
};

// Under this much bare border, there is no flat backdrop. A figure cut off at
// the waist and both elbows leaves more.
constexpr double kMinBorderShare = 0.55;

// The refusal for a `what`, "clip" or "picture", with too little bare border.
[[nodiscard]] Error NoBackdrop(std::string_view what, double border_share,
                               KeyColour key);

// `planes` are those of a frame halved `level` times.
[[nodiscard]] Backdrop MeasureBackdrop(const Planes& planes, int level,
                                       const YccMatrix& matrix, KeyColour key);

// How far each pixel is from the plate, in levels: the difference in luma plus
// the mean difference in chroma.
[[nodiscard]] cv::Mat1b Distance(const Planes& pixels, const Planes& plate);

}  // namespace gambol
