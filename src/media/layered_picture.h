#pragma once

#include <string>
#include <vector>

#include "core/files.h"
#include "image/art_layer.h"

namespace gambol {

struct LayeredPicture {
  Picture merged;
  // Back to front; together they make `merged`. None if only the file's own
  // merged picture would do.
  std::vector<ArtLayer> layers;
  std::vector<std::string> warnings;
};

// Whether it is a PSD, OpenRaster or Aseprite file, whatever its ending.
[[nodiscard]] bool IsLayeredFile(const Path& path);

// Reads such a file, or a folder of parts, in sRGB. Hidden layers are left out,
// and so is a plain backdrop. Throws Error if it is damaged or over the limits.
[[nodiscard]] LayeredPicture ReadLayered(const Path& path);

}  // namespace gambol
