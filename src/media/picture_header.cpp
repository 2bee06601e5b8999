#include "media/picture_header.h"

#include <webp/decode.h>

#include <cstdint>
#include <fstream>

namespace gambol {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kExifPrefix = "Exif\0\0"sv;

std::string_view Slice(std::string_view bytes, std::size_t at,
                       std::size_t length) {
  return bytes.substr(std::min(at, bytes.size()), length);
}

// Bytes past the end are left out.
std::int64_t Number(std::string_view bytes, std::size_t at, std::size_t length,
                    bool big_endian = true) {
  const std::string_view digits = Slice(bytes, at, length);
  std::int64_t value = 0;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    const char digit = digits[big_endian ? i : digits.size() - 1 - i];
    value = value << 8 | static_cast<std::uint8_t>(digit);
  }
  return value;
}

// EXIF data is laid out as a TIFF file.
int TiffOrientation(std::string_view tiff) {
  constexpr int kOrientationTag = 0x112;
  constexpr std::size_t kEntryBytes = 12;
  if (tiff.starts_with(kExifPrefix)) tiff.remove_prefix(kExifPrefix.size());
  const bool big_endian = tiff.starts_with("MM");
  const std::size_t directory = Number(tiff, 4, 4, big_endian);
  const std::int64_t entries = Number(tiff, directory, 2, big_endian);
  for (std::int64_t i = 0; i < entries; ++i) {
    const std::size_t entry = directory + 2 + i * kEntryBytes;
    if (Number(tiff, entry, 2, big_endian) != kOrientationTag) continue;
    const std::int64_t value = Number(tiff, entry + 8, 2, big_endian);
    if (value >= 1 && value <= 8) return static_cast<int>(value);
  }
  return 1;
}

PictureHeader PngHeader(std::string_view file) {
  PictureHeader header{.size = {Number(file, 16, 4), Number(file, 20, 4)},
                       .truncated = true};
  for (std::size_t at = 8; at < file.size() && header.truncated;) {
    const std::size_t length = Number(file, at, 4);
    const std::string_view type = Slice(file, at + 4, 4);
    if (type == "eXIf") {
      header.orientation = TiffOrientation(Slice(file, at + 8, length));
    }
    header.truncated = type != "IEND";
    at += length + 12;
  }
  return header;
}

PictureHeader JpegHeader(std::string_view file) {
  constexpr int kExifMarker = 0xE1;
  constexpr int kScanMarker = 0xDA;
  PictureHeader header;
  std::size_t at = 2;
  while ((at = file.find('\xFF', at)) != std::string_view::npos) {
    const std::int64_t marker = Number(file, ++at, 1);
    if (marker == kScanMarker) break;
    if (marker == 0xFF) continue;  // Padding.
    const std::size_t length = Number(file, at + 1, 2);
    const std::string_view body = Slice(file, at + 3, length);
    if (marker == kExifMarker && body.starts_with(kExifPrefix)) {
      header.orientation = TiffOrientation(body);
    } else if (marker >= 0xC0 && marker <= 0xC3) {  // The start of a frame.
      header.size = {Number(body, 3, 2), Number(body, 1, 2)};
      header.cmyk = Number(body, 5, 1) == 4;
    }
    at += length + 1;
  }
  header.truncated = file.find("\xFF\xD9", at) == std::string_view::npos;
  return header;
}

PictureHeader WebpHeader(std::string_view file) {
  PictureHeader header;
  int width = 0;
  int height = 0;
  WebPGetInfo(reinterpret_cast<const std::uint8_t*>(file.data()), file.size(),
              &width, &height);
  header.size = {width, height};
  header.truncated = Number(file, 4, 4, false) + 8 > std::ssize(file);
  for (std::size_t at = 12; at < file.size();) {
    const std::size_t length = Number(file, at + 4, 4, false);
    if (Slice(file, at, 4) == "EXIF") {
      header.orientation = TiffOrientation(Slice(file, at + 8, length));
    }
    at += 8 + length + length % 2;
  }
  return header;
}

PictureHeader GifHeader(std::string_view file) {
  constexpr std::string_view kProfileMark = "\x21\xFF\x0BICCRGBG1012";
  PictureHeader header{
      .size = {Number(file, 6, 2, false), Number(file, 8, 2, false)},
      .truncated = file[file.find_last_not_of("\0\r\n"sv)] != ';'};
  std::size_t at = file.find(kProfileMark);
  if (at == std::string_view::npos) return header;
  at += kProfileMark.size();
  while (const std::size_t length = Number(file, at, 1)) {
    const std::string_view block = Slice(file, at + 1, length);
    header.profile.insert(header.profile.end(), block.begin(), block.end());
    at += length + 1;
  }
  return header;
}

PictureHeader BmpHeader(std::string_view file) {
  constexpr int kInfoStart = 14;
  constexpr int kOldestInfoBytes = 12;  // Its sides have 16 bits.
  const auto info = [&](int at) -> std::int64_t {
    return static_cast<std::int32_t>(Number(file, kInfoStart + at, 4, false));
  };
  PictureHeader header{.truncated =
                           Number(file, 2, 4, false) > std::ssize(file)};
  if (info(0) > kOldestInfoBytes) header.size = {info(4), std::abs(info(8))};
  if (Slice(file, kInfoStart + 56, 4) == "DEBM") {  // "Embedded", backward.
    const std::string_view profile =
        Slice(file, kInfoStart + info(112), info(116));
    header.profile.assign(profile.begin(), profile.end());
  }
  return header;
}

}  // namespace

PictureHeader ReadPictureHeader(std::string_view file) {
  if (file.starts_with("\x89PNG")) return PngHeader(file);
  if (file.starts_with("\xFF\xD8")) return JpegHeader(file);
  if (Slice(file, 8, 4) == "WEBP") return WebpHeader(file);
  if (file.starts_with("GIF8")) return GifHeader(file);
  if (file.starts_with("BM")) return BmpHeader(file);
  return {};
}

cv::Size2l StatedSize(const Path& path) {
  // Enough for what a camera puts before a JPEG's size.
  constexpr std::size_t kHeadBytes = 256 << 10;
  return ReadPictureHeader(FirstBytes(path, kHeadBytes)).size;
}

std::string FirstBytes(const Path& path, std::size_t count) {
  if (!std::filesystem::is_regular_file(path)) return {};
  std::string bytes(count, '\0');
  bytes.resize(std::ifstream(path, std::ios::binary)
                   .read(bytes.data(), std::ssize(bytes))
                   .gcount());
  return bytes;
}

}  // namespace gambol
