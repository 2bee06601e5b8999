#include "media/plain_png.h"

#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <opencv2/imgproc.hpp>
#include <span>
#include <string>
#include <vector>

#include "media/codec/png_chunk.h"
#include "media/codec/residuals.h"
#include "media/colour_profile.h"

namespace gambol {
namespace {

constexpr std::size_t kMostProfileBytes = 4 << 20;

struct ColourType {
  char number;
  int samples;
  bool has_alpha = false;
  bool indexed = false;
};

constexpr auto kColourTypes =
    std::to_array<ColourType>({{.number = 0, .samples = 1},
                               {.number = 2, .samples = 3},
                               {.number = 3, .samples = 1, .indexed = true},
                               {.number = 4, .samples = 2, .has_alpha = true},
                               {.number = 6, .samples = 4, .has_alpha = true}});

// Null unless the file is plain.
const ColourType* ColourTypeOf(std::string_view png, cv::Size size) {
  if (!png.starts_with(kPngSignature) || size.empty() ||
      !PngContents(png, "acTL").empty()) {
    return nullptr;
  }
  const std::string header = PngContents(png, "IHDR");
  for (const ColourType& type : kColourTypes) {
    if (header == BigEndian(size.width) + BigEndian(size.height) +
                      std::string{8, type.number, 0, 0, 0}) {
      return type.indexed || PngContents(png, "tRNS").empty() ? &type : nullptr;
    }
  }
  return nullptr;
}

// Returns how many bytes it wrote; none if they are damaged or do not fit.
std::size_t Inflate(std::string_view stream, std::uint8_t* bytes,
                    std::size_t room) {
  const std::unique_ptr<libdeflate_decompressor,
                        decltype(&libdeflate_free_decompressor)>
      inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  std::size_t written = 0;
  return libdeflate_zlib_decompress(inflater.get(), stream.data(),
                                    stream.size(), bytes, room,
                                    &written) == LIBDEFLATE_SUCCESS
             ? written
             : 0;
}

// `rows` holds `size.height` of them end to end, each after its filter's byte.
// Filters work on each sample alone, so samples can be spread out first.
Picture InFourChannels(Picture rows, cv::Size size, int channels) {
  const cv::Mat samples(size, CV_8UC(channels), rows.data + 1,
                        1 + channels * size.width);
  Picture picture;
  switch (channels) {
    case 1:
      cv::cvtColor(samples, picture, cv::COLOR_GRAY2RGBA);
      break;
    case 2:
      picture.create(size);
      cv::mixChannels(samples, picture, std::vector{0, 0, 0, 1, 0, 2, 1, 3});
      break;
    case 3:
      cv::cvtColor(samples, picture, cv::COLOR_RGB2RGBA);
      break;
    default:  // In place, since fresh memory costs as much as inflating.
      for (int y = 0; y < size.height; ++y) {
        std::memmove(rows.ptr(y), samples.ptr(y), rows.step[0]);
      }
      rows.resize(size.height);
      return rows;
  }
  return picture;
}

void LookUpColours(std::string_view png, std::span<cv::Vec4b> pixels) {
  const std::string colours = PngContents(png, "PLTE");
  const std::string alphas = PngContents(png, "tRNS");
  std::array<cv::Vec4b, 256> palette;
  for (std::size_t i = 0; i < palette.size(); ++i) {
    if (3 * i + 3 <= colours.size()) {
      std::copy_n(&colours[3 * i], 3, palette[i].val);
    }
    palette[i][kAlpha] = i < alphas.size() ? alphas[i] : 255;
  }
  for (cv::Vec4b& pixel : pixels) pixel = palette[pixel[0]];
}

Picture InSrgb(std::string_view png, const Picture& picture) {
  // A name and its terminator, a byte for the method, then the profile.
  const std::string chunk = PngContents(png, "iCCP");
  const std::size_t name = std::min(chunk.find('\0'), chunk.size());
  if (name + 2 >= chunk.size()) return picture;
  const auto profile =
      std::make_unique_for_overwrite<std::uint8_t[]>(kMostProfileBytes);
  return ToSrgb(picture,
                {profile.get(), Inflate(chunk.substr(name + 2), profile.get(),
                                        kMostProfileBytes)});
}

}  // namespace

std::optional<Picture> DecodePlainPng(std::string_view png, cv::Size size) {
  const ColourType* type = ColourTypeOf(png, size);
  if (type == nullptr) return std::nullopt;
  const std::size_t step = 1 + type->samples * size.width;
  const std::size_t bytes = step * size.height;
  const Picture rows(
      static_cast<int>(bytes / sizeof(cv::Vec4b) / size.width) + 1, size.width);
  if (Inflate(PngContents(png, "IDAT"), rows.data, bytes) != bytes) {
    return std::nullopt;
  }
  std::vector<std::uint8_t> filters(size.height);
  for (int y = 0; y < size.height; ++y) filters[y] = rows.data[y * step];
  if (std::ranges::max(filters) >= kPngFilters) return std::nullopt;

  Picture picture = InFourChannels(rows, size, type->samples);
  Unfilter(filters, picture);
  if (type->indexed) {
    LookUpColours(png, {picture[0], picture.total()});
  } else if (!type->has_alpha) {
    picture |= cv::Scalar(0, 0, 0, 255);
  }
  return InSrgb(png, picture);
}

}  // namespace gambol
