#include <algorithm>
#include <deque>
#include <list>
#include <mutex>
#include <span>

#include "core/parallel.h"
#include "media/frame_source.h"
#include "media/libav_frame.h"
#include "media/sources/video_index.h"

namespace gambol {
namespace {

// Threads that share a stretch of frames ask for them a little out of order.
constexpr std::size_t kRecentFrames = 4;
// Threads that work on different stretches each keep a decoder, up to this.
constexpr std::size_t kMaxCursors = 4;
// Frames. Decoding this many costs about as much as starting a decoder.
constexpr int kWorthSkipping = 8;
// Each decoding thread holds frames of its own, and keying is the larger job.
constexpr int kMaxDecoderThreads = 4;

// Scaling leaves ratios such as 64:63, which are not worth resampling for.
constexpr double kSquareEnough = 0.02;
constexpr double kWidestPixel = 4;

struct Cursor {
  Cursor(Demuxer demuxer, int first)
      : decoder(std::move(demuxer), RequireClipSize,
                std::min(ThreadCount(), kMaxDecoderThreads)),
        next(first) {}

  Decoder decoder;
  int next;  // The frames in `recent` are those just before it.
  std::deque<std::shared_ptr<AVFrame>> recent;
};

class VideoSource final : public FrameSource {
 public:
  explicit VideoSource(const Path& path) : path_(path) {
    Demuxer demuxer(path);
    const AVStream& stream = demuxer.stream();
    RequireClipSize({stream.codecpar->width, stream.codecpar->height}, path);
    index_ = IndexVideo(demuxer);
    times = index_.times;
    orientation_ = StreamOrientation(stream);
    info.codec = avcodec_get_name(stream.codecpar->codec_id);
    info.stream_index = stream.index;
    const AVFormatContext& container = demuxer.container();
    for (const AVStream* other :
         std::span(container.streams, container.nb_streams)) {
      const AVMediaType type = other->codecpar->codec_type;
      info.audio_streams += type == AVMEDIA_TYPE_AUDIO;
      info.cover_streams += type == AVMEDIA_TYPE_VIDEO && other != &stream;
    }
    const std::shared_ptr<AVFrame> first = Decode(0);
    info.pixel_format =
        av_get_pix_fmt_name(static_cast<AVPixelFormat>(first->format));
    const AVRational shape = stream.sample_aspect_ratio.num > 0
                                 ? stream.sample_aspect_ratio
                                 : first->sample_aspect_ratio;
    if (shape.num > 0) {
      pixel_width_ = std::clamp(av_q2d(shape), 1 / kWidestPixel, kWidestPixel);
    }
  }

  Frame At(int index) override {
    Frame frame = ToFrame(Decode(index), orientation_);
    if (std::abs(pixel_width_ - 1) < kSquareEnough) return frame;
    const cv::Size size = frame.size();
    const cv::Size square =
        orientation_ > 4
            ? cv::Size(size.width, cvRound(size.height * pixel_width_))
            : cv::Size(cvRound(size.width * pixel_width_), size.height);
    RequireClipSize(square, path_);
    return frame.Stretched(square);
  }

 private:
  std::shared_ptr<AVFrame> Decode(int index) {
    const std::scoped_lock lock(mutex_);
    Cursor& cursor = CursorFor(index);
    while (cursor.next <= index) Advance(cursor);
    return cursor.recent.end()[index - cursor.next];
  }

  // Puts the cursor that has least to decode first in the list.
  Cursor& CursorFor(int index) {
    const EntryPoint entry = std::ranges::upper_bound(index_.entries, index, {},
                                                      &EntryPoint::frame)[-1];
    auto best = cursors_.end();
    int reached = entry.frame - kWorthSkipping;
    for (auto cursor = cursors_.begin(); cursor != cursors_.end(); ++cursor) {
      if (cursor->next - std::ssize(cursor->recent) <= index &&
          cursor->next > reached) {
        best = cursor;
        reached = cursor->next;
      }
    }
    if (best != cursors_.end()) {
      cursors_.splice(cursors_.begin(), cursors_, best);
      return cursors_.front();
    }
    if (cursors_.size() == kMaxCursors) cursors_.pop_back();
    Demuxer demuxer(path_);
    if (entry.packet > 0) {
      demuxer.SkipTo(entry.packet, index_.stamps[entry.frame]);
    }
    return cursors_.emplace_front(std::move(demuxer), entry.frame);
  }

  void Advance(Cursor& cursor) const {
    const std::shared_ptr<AVFrame> frame = cursor.decoder.Next();
    if (!frame) RefuseDamaged(path_);
    // A packet that gave no picture is filled by the next that does.
    const int last = std::max<int>(
        cursor.next, std::ranges::upper_bound(index_.stamps, frame->pts) -
                         index_.stamps.begin() - 1);
    for (; cursor.next <= last; ++cursor.next) cursor.recent.push_back(frame);
    while (cursor.recent.size() > kRecentFrames &&
           cursor.recent.front() != frame) {
      cursor.recent.pop_front();
    }
  }

  Path path_;
  VideoIndex index_;
  int orientation_ = 1;
  double pixel_width_ = 1;  // Over its height.
  std::mutex mutex_;
  std::list<Cursor> cursors_;  // The most recently used first.
};

}  // namespace

std::unique_ptr<FrameSource> OpenVideo(const Path& path) {
  return std::make_unique<VideoSource>(path);
}

}  // namespace gambol
