#pragma once

#include <opencv2/core.hpp>
#include <string_view>

namespace gambol {

// What libav does not tell, or tells only after decoding.
struct PictureHeader {
  cv::Size2l size;      // Empty if the format is not PNG, JPEG or GIF.
  int orientation = 1;  // As EXIF numbers them, 1 to 8.
  bool truncated = false;
};

// Walks the chunks of a PNG, JPEG, WebP or TIFF file without decoding it.
[[nodiscard]] PictureHeader ReadPictureHeader(std::string_view file);

}  // namespace gambol
