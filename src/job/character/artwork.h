#pragma once

#include <string>
#include <vector>

#include "core/files.h"
#include "image/art_layer.h"
#include "image/frame.h"
#include "rig/cut_file.h"

namespace gambol {

// A character's picture as it was saved: flat, in layers, or as a folder of
// parts.
class Artwork {
 public:
  Artwork() = default;
  explicit Artwork(const Path& path);

  [[nodiscard]] const Frame& still() const { return still_; }

  // The body in a `figure` lifted from still(), with the layers given to its
  // parts. Its doubts name whatever the file holds that could not be kept.
  [[nodiscard]] Reading Read(const Picture& figure) const;
  [[nodiscard]] Reading Read(const Picture& figure, const CutFile& cut) const;

 private:
  [[nodiscard]] Reading FindBody(const Picture& figure,
                                 const RigHints& hints) const;
  [[nodiscard]] Reading WithLayers(Reading reading,
                                   const Picture& figure) const;

  Frame still_;
  std::vector<ArtLayer> layers_;  // None, or two or more.
  std::vector<std::string> warnings_;
};

}  // namespace gambol
