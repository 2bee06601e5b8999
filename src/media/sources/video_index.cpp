#include "media/sources/video_index.h"

#include <algorithm>

#include "media/frame_source.h"
#include "media/picture_header.h"

namespace gambol {
namespace {

// Seconds by which the packets may fall short of the duration in the header.
constexpr double kDurationSlack = 0.15;

// Each of their frames paints over the last, whatever its packet's flags say.
bool IsAnimatedPicture(const Demuxer& demuxer) {
  const AVCodecID codec = demuxer.stream().codecpar->codec_id;
  return codec == AV_CODEC_ID_GIF || codec == AV_CODEC_ID_APNG;
}

// Demuxers take a file that stops between two packets for a whole one.
bool EndedEarly(const Demuxer& demuxer, int packets) {
  if (IsAnimatedPicture(demuxer)) {
    return ReadPictureHeader(ReadFile(demuxer.path(), kMaxPictureBytes))
        .truncated;
  }
  const std::string_view format = demuxer.container().iformat->name;
  if (format.starts_with("mov")) {
    return packets < avformat_index_get_entries_count(&demuxer.stream());
  }
  const double promised = demuxer.container().duration / double{AV_TIME_BASE};
  return format.starts_with("matroska") &&
         demuxer.seconds_read() + kDurationSlack < promised;
}

std::vector<double> EvenTimes(const AVStream& stream, std::size_t frames) {
  const double fps = stream.avg_frame_rate.num > 0
                         ? av_q2d(stream.avg_frame_rate)
                         : kDefaultFps;
  std::vector<double> times(frames + 1);
  for (std::size_t i = 0; i <= frames; ++i) times[i] = i / fps;
  return times;
}

}  // namespace

VideoIndex IndexVideo(Demuxer& demuxer) {
  VideoIndex index{.entries = {{}}};
  std::vector<std::pair<int, std::int64_t>> keys;
  int packets = 0;
  std::int64_t last_duration = 0;
  for (; const Libav<AVPacket> packet = demuxer.Next(); ++packets) {
    if (packet->flags & AV_PKT_FLAG_DISCARD) continue;  // Edited out.
    index.stamps.push_back(packet->pts);
    RequireClipLength(index.stamps.size(), demuxer.path());
    last_duration = packet->duration;
    if (packet->flags & AV_PKT_FLAG_KEY) {
      keys.emplace_back(packets, packet->pts);
    }
  }
  if (index.stamps.empty() || EndedEarly(demuxer, packets)) {
    RefuseDamaged(demuxer.path());
  }

  std::vector<std::int64_t>& stamps = index.stamps;
  std::ranges::sort(stamps);
  // AVI numbers its packets in the order of decoding.
  if (stamps.size() == 1 || stamps.front() == AV_NOPTS_VALUE ||
      demuxer.container().iformat == av_find_input_format("avi")) {
    index.times = EvenTimes(demuxer.stream(), stamps.size());
    stamps.clear();
    return index;
  }
  const double tick = av_q2d(demuxer.stream().time_base);
  for (const std::int64_t stamp : stamps) index.times.push_back(stamp * tick);
  // Only animated pictures hold their last frame on purpose.
  const double step =
      (index.times.back() - index.times.front()) / (stamps.size() - 1);
  const bool holds = IsAnimatedPicture(demuxer);
  index.times.push_back(index.times.back() +
                        (holds ? last_duration * tick : step));
  if (holds) return index;
  for (const auto& [packet, stamp] : keys) {
    const int frame = std::ranges::lower_bound(stamps, stamp) - stamps.begin();
    if (frame > index.entries.back().frame) {
      index.entries.push_back({packet, frame});
    }
  }
  return index;
}

}  // namespace gambol
