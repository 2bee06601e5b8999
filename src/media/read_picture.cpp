#include "media/read_picture.h"

#include <webp/mux_types.h>

#include <optional>

#include "image/orientation.h"
#include "media/cmyk_jpeg.h"
#include "media/codec/png_chunk.h"
#include "media/colour_profile.h"
#include "media/frame_source.h"
#include "media/layered_picture.h"
#include "media/libav_frame.h"
#include "media/picture_header.h"
#include "media/plain_png.h"
#include "media/tiff.h"
#include "media/webp.h"

namespace gambol {
namespace {

int WebpFrameCount(const Path& path) {
  const int frames = InspectWebp(ReadFile(path, kMaxPictureBytes)).frames;
  if (frames == 0) RefuseDamaged(path);
  return frames;
}

// libav cannot decode one, even if it has a single frame.
bool IsAnimatedWebp(const Path& path) {
  constexpr std::size_t kFlagsAt = 20;
  const std::string head = FirstBytes(path, kFlagsAt + 1);
  return IsWebp(path) && head.size() > kFlagsAt &&
         head.substr(12, 4) == "VP8X" && (head[kFlagsAt] & ANIMATION_FLAG) != 0;
}

bool IsPng(const Path& path) {
  return FirstBytes(path, kPngSignature.size()) == kPngSignature;
}

std::optional<Picture> ReadPlainPng(const Path& path) {
  if (!IsPng(path)) return std::nullopt;
  const std::string file = ReadFile(path, kMaxPictureBytes);
  const PictureHeader header = ReadPictureHeader(file);
  if (header.truncated) return std::nullopt;
  const std::optional<Picture> stored = DecodePlainPng(file, header.size);
  if (!stored) return std::nullopt;
  return Upright(*stored, header.orientation);
}

}  // namespace

bool IsWebp(const Path& path) {
  const std::string head = FirstBytes(path, 12);
  return head.starts_with("RIFF") && head.ends_with("WEBP");
}

Frame DecodeStill(const Path& path, Decoder::SizeCheck check) {
  if (IsTiff(path)) return Frame(ReadTiff(path, check));
  check(StatedSize(path), path);
  if (const auto plain = ReadPlainPng(path)) return Frame(*plain);
  if (IsAnimatedWebp(path)) return OpenWebp(path)->At(0);
  Demuxer demuxer(path);
  PictureHeader header = ReadPictureHeader(ReadFile(path, kMaxPictureBytes));
  if (!demuxer.IsStillFormat()) {
    header.orientation = StreamOrientation(demuxer.stream());
  }
  check(header.size, path);
  if (header.truncated) RefuseDamaged(path);
  if (header.cmyk) {
    return Frame(Upright(DecodeCmykJpeg(ReadFile(path, kMaxPictureBytes), path),
                         header.orientation));
  }

  const std::shared_ptr<AVFrame> decoded =
      Decoder(std::move(demuxer), check, /*threads=*/1).Next();
  if (!decoded) RefuseDamaged(path);
  Frame frame = ToFrame(decoded, header.orientation);
  std::span<const std::uint8_t> profile = header.profile;
  if (const AVFrameSideData* found =
          av_frame_get_side_data(decoded.get(), AV_FRAME_DATA_ICC_PROFILE)) {
    profile = {found->data, found->size};
  }
  if (profile.empty()) return frame;
  return Frame(ToSrgb(frame.Pixels(), profile), frame.coarse_chroma());
}

Picture ReadPicture(const Path& path) { return ReadStill(path).Pixels(); }

Frame ReadStill(const Path& path) {
  if (IsLayeredFile(path)) return Frame(ReadLayered(path).merged);
  return DecodeStill(path, RequirePictureSize);
}

bool IsClip(const Path& path) {
  if (std::filesystem::is_directory(path)) return true;
  if (IsLayeredFile(path) || IsTiff(path)) return false;
  RequirePictureSize(StatedSize(path), path);
  if (IsWebp(path)) return WebpFrameCount(path) > 1;
  if (IsPng(path) &&
      PngContents(ReadFile(path, kMaxPictureBytes), "acTL").empty()) {
    return false;
  }
  Demuxer demuxer(path);
  return !demuxer.IsStillFormat() && demuxer.Next() && demuxer.Next();
}

}  // namespace gambol
