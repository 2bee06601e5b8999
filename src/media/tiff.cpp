#include "media/tiff.h"

#include <tiffio.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "image/orientation.h"
#include "image/premultiply.h"
#include "media/colour_profile.h"
#include "media/picture_header.h"

namespace gambol {
namespace {

constexpr int kMaxSamples = 16;  // Of a pixel: colours, alpha and masks.

TIFF* OpenQuietly(const Path& path) {
  static std::once_flag silenced;
  std::call_once(silenced, [] {
    TIFFSetErrorHandler(nullptr);
    TIFFSetWarningHandler(nullptr);
  });
  return TIFFOpen(path.c_str(), "rm");  // Not mapped, as it may be huge.
}

class TiffPage {
 public:
  TiffPage(const Path& path, Decoder::SizeCheck check)
      : path_(path), tiff_(OpenQuietly(path), TIFFClose) {
    Require(tiff_ != nullptr);
    const cv::Size2l size(Long(TIFFTAG_IMAGEWIDTH), Long(TIFFTAG_IMAGELENGTH));
    check(size, path);
    size_ = size;
    const cv::Size2l block =
        tiled() ? cv::Size2l(Long(TIFFTAG_TILEWIDTH), Long(TIFFTAG_TILELENGTH))
                : cv::Size2l(size.width,
                             std::min(size.height, Long(TIFFTAG_ROWSPERSTRIP)));
    RequirePictureSize(block, path);
    block_ = block;
    Require(!size_.empty() && !block_.empty() && samples() <= kMaxSamples);
  }

  [[nodiscard]] Picture Read() const {
    const std::optional<int> depth = Depth();
    const int colours = Colours();
    const Picture stored = depth && colours > 0 && samples() >= colours
                               ? FromChannels(Channels(*depth), colours)
                               : ToSrgb(ConvertedByLibrary(), Profile());
    return Upright(stored, std::clamp(Short(TIFFTAG_ORIENTATION), 1, 8));
  }

 private:
  void Require(bool is_sound) const {
    if (!is_sound) RefuseDamaged(path_);
  }

  [[nodiscard]] int Short(ttag_t tag) const {
    std::uint16_t value = 0;
    TIFFGetFieldDefaulted(tiff_.get(), tag, &value);
    return value;
  }

  [[nodiscard]] std::int64_t Long(ttag_t tag) const {
    std::uint32_t value = 0;
    TIFFGetFieldDefaulted(tiff_.get(), tag, &value);
    return value;
  }

  [[nodiscard]] bool tiled() const { return TIFFIsTiled(tiff_.get()) != 0; }
  [[nodiscard]] int samples() const { return Short(TIFFTAG_SAMPLESPERPIXEL); }

  [[nodiscard]] std::span<const std::uint8_t> Profile() const {
    std::uint32_t size = 0;
    const std::uint8_t* bytes = nullptr;
    TIFFGetField(tiff_.get(), TIFFTAG_ICCPROFILE, &size, &bytes);
    return {bytes, size};
  }

  [[nodiscard]] bool IsPremultiplied() const {
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    TIFFGetField(tiff_.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    return count > 0 && kinds[0] == EXTRASAMPLE_ASSOCALPHA;
  }

  // As OpenCV names it, if it can hold it.
  [[nodiscard]] std::optional<int> Depth() const {
    const int bits = Short(TIFFTAG_BITSPERSAMPLE);
    const bool real = Short(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP;
    if (bits == 8) return CV_8U;
    if (bits == 16) return real ? CV_16F : CV_16U;
    if (bits == 32 && real) return CV_32F;
    return std::nullopt;
  }

  // 0 unless they are plain grey, RGB or CMYK.
  [[nodiscard]] int Colours() const {
    const int model = Short(TIFFTAG_PHOTOMETRIC);
    if (model == PHOTOMETRIC_MINISBLACK) return 1;
    if (model == PHOTOMETRIC_RGB) return 3;
    return model == PHOTOMETRIC_SEPARATED ? 4 : 0;
  }

  void ReadBlock(cv::Point at, int plane, cv::Mat& block) const {
    TIFF* tiff = tiff_.get();
    const auto bytes = static_cast<tmsize_t>(block.total() * block.elemSize());
    const tmsize_t read =
        tiled()
            ? TIFFReadEncodedTile(tiff,
                                  TIFFComputeTile(tiff, at.x, at.y, 0, plane),
                                  block.data, bytes)
            : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, at.y, plane),
                                   block.data, bytes);
    const int rows = std::min(block.rows, size_.height - at.y);
    Require(read >= rows * static_cast<tmsize_t>(block.step[0]));
  }

  // Each sample, at 8 bits.
  [[nodiscard]] std::vector<cv::Mat> Channels(int depth) const {
    const bool apart = Short(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const int together = apart ? 1 : samples();
    const double full = depth == CV_8U ? 255 : depth == CV_16U ? 65'535 : 1;
    cv::Mat block(block_, CV_MAKETYPE(depth, together));
    std::vector<cv::Mat> channels;
    for (int plane = 0; plane < samples(); plane += together) {
      const cv::Mat whole(size_, CV_8UC(together));
      for (int y = 0; y < size_.height; y += block_.height) {
        for (int x = 0; x < size_.width; x += block_.width) {
          const cv::Rect box = cv::Rect({x, y}, block_) & cv::Rect({}, size_);
          ReadBlock(box.tl(), plane, block);
          block({{}, box.size()}).convertTo(whole(box), CV_8U, 255 / full);
        }
      }
      std::vector<cv::Mat> split;
      cv::split(whole, split);
      channels.insert(channels.end(), split.begin(), split.end());
    }
    return channels;
  }

  [[nodiscard]] Picture FromChannels(std::vector<cv::Mat> channels,
                                     int colours) const {
    const cv::Mat alpha =
        samples() > colours ? channels[colours] : Mask(size_, 255);
    channels.resize(colours);
    if (IsPremultiplied()) {
      for (cv::Mat& channel : channels) {
        cv::divide(channel, alpha, channel, 255);
      }
    }
    channels.resize(4, cv::Mat(channels.front()));  // Which spreads grey.
    cv::Mat4b stored;
    cv::merge(channels, stored);
    Picture picture = colours == 4 ? InksToSrgb(stored, Profile())
                                   : ToSrgb(stored, Profile());
    cv::insertChannel(alpha, picture, kAlpha);
    return picture;
  }

  // Palettes, few bits, YCbCr and Lab.
  [[nodiscard]] Picture ConvertedByLibrary() const {
    Premultiplied image{cv::Mat4b(size_)};
    Require(TIFFReadRGBAImageOriented(tiff_.get(), size_.width, size_.height,
                                      image.pixels.ptr<std::uint32_t>(),
                                      Short(TIFFTAG_ORIENTATION), 1) != 0);
    return Unpremultiply(image);
  }

  Path path_;
  std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_;
  cv::Size size_;
  cv::Size block_;  // A tile, or a strip of whole rows.
};

}  // namespace

bool IsTiff(const Path& path) {
  using namespace std::string_view_literals;
  const std::string mark = FirstBytes(path, 4);
  return mark == "II*\0"sv || mark == "MM\0*"sv || mark == "II+\0"sv ||
         mark == "MM\0+"sv;
}

Picture ReadTiff(const Path& path, Decoder::SizeCheck check) {
  return TiffPage(path, check).Read();
}

}  // namespace gambol
