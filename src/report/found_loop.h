#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/files.h"
#include "core/handover.h"
#include "sprite/animation.h"

namespace gambol {

// How a loop was cut from a clip.
struct CutRecord {
  std::string kind;
  int start = 0;
  int length = 0;  // In the clip's frames, which the loop's need not be.
  int clip_frames = 0;
  std::optional<double> seam_ratio;
  std::vector<cv::Point2d> profile;  // A lag in frames, and the difference.
};

// What the page shows of one loop folder. Lengths are in cell pixels.
struct FoundLoop {
  Path folder;       // Relative to the page.
  std::string name;  // That its files begin with.
  cv::Size cell;
  int cells = 0;
  int cycle_frames = 0;
  double seconds = 0;
  bool loops = true;
  bool additive = false;
  bool crisp = false;
  double body_height = 0;
  cv::Point2d anchor;
  std::optional<double> ground_speed;
  cv::Point2d heading;
  std::vector<Event> events;
  Combat combat;
  std::vector<int> cell_frames;     // The frame that each cell shows.
  std::vector<double> cell_starts;  // In seconds.
  std::vector<std::string> warnings;
  std::optional<CutRecord> cut;

  [[nodiscard]] Path File(std::string_view ending) const {
    return folder / (name + std::string(ending));
  }
};

// The loops that a handover's folder, and the folders just inside it, will hold
// once it has finished; the usual moves first. Files that only look like
// sidecars are passed over.
[[nodiscard]] std::vector<FoundLoop> FindLoops(const Handover& handover);

}  // namespace gambol
