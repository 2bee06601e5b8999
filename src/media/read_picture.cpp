#include "media/read_picture.h"

#include <webp/demux.h>

#include "image/orientation.h"
#include "media/cmyk_jpeg.h"
#include "media/colour_profile.h"
#include "media/layered_picture.h"
#include "media/libav_frame.h"
#include "media/picture_header.h"
#include "media/tiff.h"

namespace gambol {
namespace {

int WebpFrameCount(const Path& path) {
  const std::string file = ReadFile(path, kMaxPictureBytes);
  const WebPData data{reinterpret_cast<const std::uint8_t*>(file.data()),
                      file.size()};
  const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer(
      WebPDemux(&data), WebPDemuxDelete);
  if (!demuxer) RefuseDamaged(path);
  return static_cast<int>(WebPDemuxGetI(demuxer.get(), WEBP_FF_FRAME_COUNT));
}

}  // namespace

bool IsWebp(const Path& path) {
  return Demuxer(path).stream().codecpar->codec_id == AV_CODEC_ID_WEBP;
}

Frame DecodeStill(const Path& path, Decoder::SizeCheck check) {
  if (IsTiff(path)) return Frame(ReadTiff(path, check));
  check(StatedSize(path), path);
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
  Demuxer demuxer(path);
  return !demuxer.IsStillFormat() && demuxer.Next() && demuxer.Next();
}

}  // namespace gambol
