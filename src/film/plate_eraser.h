#pragma once

#include <atomic>

#include "core/json.h"
#include "matte/key.h"
#include "media/clip.h"

namespace gambol {

// Takes the plate that a canvas report describes out of a clip's frames.
class PlateEraser {
 public:
  // Throws Error unless the file is a canvas report with a plate.
  explicit PlateEraser(const Path& canvas_report);

  // `figure` is the survey's box, keyed. May be called from several threads.
  void Erase(Picture& figure, const Survey& survey);

  [[nodiscard]] Json Report(const ClipInfo& clip) const;

 private:
  [[nodiscard]] cv::Rect BoxAt(cv::Size frame) const;

  Path canvas_report_;
  cv::Size2d canvas_;
  cv::Rect2d box_;
  std::atomic<int> frames_changed_ = 0;
  std::atomic<std::int64_t> erased_ = 0;
};

}  // namespace gambol
