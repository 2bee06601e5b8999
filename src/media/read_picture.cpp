#include "media/read_picture.h"

#include <webp/demux.h>

#include "core/limits.h"
#include "image/orientation.h"
#include "media/colour_profile.h"
#include "media/libav.h"
#include "media/picture_header.h"

namespace gambol {
namespace {

// Bytes. The largest picture allowed, uncompressed at 16 bits a channel.
constexpr std::uintmax_t kMaxPictureBytes = kMaxPicturePixels * 8 + (1 << 20);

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

Picture ReadPicture(const Path& path) {
  Demuxer demuxer(path);
  PictureHeader header{.orientation = StreamOrientation(demuxer.stream())};
  if (demuxer.IsStillFormat()) {
    header = ReadPictureHeader(ReadFile(path, kMaxPictureBytes));
  }
  RequirePictureSize(header.size, path);
  if (header.truncated) RefuseDamaged(path);

  const Libav<AVFrame> frame =
      Decoder(std::move(demuxer), RequirePictureSize, /*threads=*/1).Next();
  if (!frame) RefuseDamaged(path);
  Picture picture = ToPicture(*frame);
  if (const AVFrameSideData* profile =
          av_frame_get_side_data(frame.get(), AV_FRAME_DATA_ICC_PROFILE)) {
    picture = ToSrgb(picture, {profile->data, profile->size});
  }
  return Upright(picture, header.orientation);
}

bool IsClip(const Path& path) {
  if (std::filesystem::is_directory(path)) return true;
  Demuxer demuxer(path);
  if (demuxer.stream().codecpar->codec_id == AV_CODEC_ID_WEBP) {
    return WebpFrameCount(path) > 1;
  }
  return !demuxer.IsStillFormat() && demuxer.Next() && demuxer.Next();
}

}  // namespace gambol
