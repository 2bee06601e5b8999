#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/files.h"
#include "core/json.h"
#include "motion/timeline.h"
#include "sprite/animation.h"

namespace gambol {

// What stands where a frame falls between two drawings.
enum class Betweens {
  kAuto,     // A made frame if it is sound, and else the nearer drawing.
  kFlow,     // A made frame, whatever its faults.
  kNearest,  // The nearer drawing.
};
constexpr std::array kBetweensNames = {"auto", "flow", "nearest"};

struct RetimeOptions {
  Betweens betweens = Betweens::kAuto;
  double judge_scale = 1;
  // Whether one fault rejects every frame made between the same two drawings.
  bool whole_runs = false;
  Path cache;  // If set, a folder in which made frames are kept for next time.
};

struct Retimed {
  struct Frame {
    Showing showing;
    bool made = false;
    std::string fault;  // Of the frame that was made for it, shown or not.
  };

  Animation animation;
  std::vector<Frame> frames;

  // `made_at`, a list of frames, and `rejected`, a list of frames and faults.
  [[nodiscard]] Json Describe() const;
};

// The animation with those frames, at `fps`, and with its events and combat
// data moved to suit. Pixel art gains no frames: its own are shown for longer.
[[nodiscard]] Retimed Retime(const Animation& source,
                             std::vector<Showing> showings, double fps,
                             const RetimeOptions& options = {});

// A loop begun at another of its frames.
[[nodiscard]] Animation StartedAt(const Animation& loop, int frame);

}  // namespace gambol
