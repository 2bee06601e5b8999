#pragma once

#include <cstdint>
#include <opencv2/core.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.h"

namespace gambol {

// What libav does not tell, or tells only after decoding.
struct PictureHeader {
  cv::Size2l size;      // Empty if the format is none of those below.
  int orientation = 1;  // As EXIF numbers them, 1 to 8.
  bool truncated = false;
  bool cmyk = false;
  std::vector<std::uint8_t> profile;  // A BMP's or a GIF's.
};

// Walks the chunks of a PNG, JPEG, WebP, GIF or BMP file without decoding it.
[[nodiscard]] PictureHeader ReadPictureHeader(std::string_view file);

// The size that such a file states, without reading the whole of it.
[[nodiscard]] cv::Size2l StatedSize(const Path& path);

// Fewer if the file is shorter, and none if it is no file that can be read.
[[nodiscard]] std::string FirstBytes(const Path& path, std::size_t count);

}  // namespace gambol
