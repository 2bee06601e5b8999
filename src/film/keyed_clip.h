#pragma once

#include <mutex>
#include <vector>

#include "core/progress.h"
#include "film/frame_gates.h"

namespace gambol {

struct KeyedClipOptions {
  KeyOptions key;
  // The still that the clip was made from. If given, it chooses the spill mode.
  Path spill_reference;
  EdgePolicy edge_policy = EdgePolicy::kBorder;
  // Frames that come with alpha are often cropped close on purpose, so the
  // policy passes over them unless this is set.
  bool judges_own_alpha = false;
  int thumbnail_side = 128;  // Pixels along the frame's long side, at most.
  // Decoded figures are kept up to this many bytes, and decoded again beyond.
  std::size_t memory_budget = std::size_t{64} << 20;
};

// A clip with its figure lifted from the backdrop: small for every frame, and
// at full size on demand. Frames that already have alpha pass unchanged.
class KeyedClip {
 public:
  // Decodes the clip once. Throws Error if it cannot be read, or has no flat
  // backdrop or no figure.
  explicit KeyedClip(const Path& path, const KeyedClipOptions& options = {},
                     const Progress& progress = IgnoreProgress);

  [[nodiscard]] int frames() const { return clip_.info().frames; }
  [[nodiscard]] double fps() const { return clip_.info().fps; }
  [[nodiscard]] cv::Size size() const { return clip_.info().size; }

  // Each whole frame, keyed, all of one size.
  [[nodiscard]] const std::vector<Premultiplied>& thumbnails() const {
    return thumbnails_;
  }

  // Nothing of that frame is painted outside this box.
  [[nodiscard]] cv::Rect Reach(int index) const;

  // Turns every frame over, left to right. Reports stay those of the clip.
  void Mirror();

  // A frame keyed at the clip's size. May be called from several threads;
  // ascending order is cheapest.
  [[nodiscard]] Picture At(int index) const;

  // Throws Error if the figure is cut by the edge, against the policy, in any
  // of these frames. Keys only those near the edge that At() has not yet.
  void CheckEdges(int first, int count) const;

  // The frames report, with rows for the frames keyed so far.
  [[nodiscard]] Json Report() const;

 private:
  struct Shot {
    Survey survey;
    Frame boxed;  // Empty if it did not fit the budget.
  };

  Clip clip_;
  KeyedClipOptions options_;
  std::vector<Shot> shots_;
  std::vector<Premultiplied> thumbnails_;
  bool mirrored_ = false;
  mutable std::mutex mutex_;
  mutable FrameRecords records_;
};

}  // namespace gambol
