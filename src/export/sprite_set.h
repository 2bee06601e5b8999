#pragma once

#include <string>
#include <vector>

#include "core/files.h"
#include "core/json.h"
#include "motion/sway_settings.h"
#include "sprite/animation.h"

namespace gambol {

// For engines that measure in metres; it is what Unity assumes.
constexpr int kPixelsPerUnit = 100;

// An ellipse of a cut file's sway, in the export's pixels.
struct SwayTrack {
  SwayRegion region;                 // On the puppet at rest, from the pivot.
  std::vector<cv::Point2d> offsets;  // For each frame.
};

// How a move's frames were taken from its puppet.
struct TakeRecipe {
  bool mirrored = false;
  bool borrowed = false;
  bool own_pace = false;      // Its ground speed is another view's.
  int first = 0;              // The take's frame on which it starts.
  std::vector<double> times;  // If it was retimed: each frame's, in the take's.
  double gait_speed = 0;      // As in Take, if it is a start or a stop.
};

struct SpriteMove {
  std::string name;  // Its folder's, such as "walk" or "walk-ne".
  // At the export's scale, in frames of its own size, with its anchor on a
  // pixel's corner.
  Animation animation;
  std::string direction;  // A compass point, in a direction set.
  TakeRecipe take;
  Json root_motion;  // From the pivot; null if it has none.
  Path puppet;       // That it was painted from, if any.
  std::vector<SwayTrack> sways;
  bool warped = false;  // Its painted pixels were moved in some other way.
};

// All the moves of one character, in one cell with one pivot.
struct SpriteSet {
  std::string name;
  std::vector<SpriteMove> moves;
  cv::Size cell;
  cv::Point pivot;  // On the cell's centre line, so that flipping keeps it.
  int body_height = 0;
  double scale = 1;    // Of the loop folders' cells.
  bool crisp = false;  // Pixel art.
  std::vector<std::string> warnings;

  // "hero/walk", and "hero/walk/03".
  [[nodiscard]] std::string Key(const SpriteMove& move) const;
  [[nodiscard]] std::string Key(const SpriteMove& move, int frame) const;

  // Where the move's frames lie in the cell.
  [[nodiscard]] cv::Point Corner(const SpriteMove& move) const;

  [[nodiscard]] Picture Cell(const SpriteMove& move, int frame) const;
};

// Reads the loop folders in `folder`. With no `name`, the character's is its
// puppet's or the folder's. Throws Error if there are none, or if pixel art is
// not scaled by a whole number.
[[nodiscard]] SpriteSet ReadSpriteSet(const Path& folder,
                                      const std::string& name, double scale);

}  // namespace gambol
