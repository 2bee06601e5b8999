#include "media/write_clip.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "core/parallel.h"
#include "image/box.h"
#include "image/extend_edges.h"
#include "image/over.h"
#include "media/libav.h"

namespace gambol {
namespace {

constexpr int kBatchFrames = 8;  // Made at once; few, to keep memory flat.
constexpr int kColourReach = 3;  // Pixels; past what halved chroma blurs.
// Pixels. Past this, memory allows few clips at once, so each takes threads.
constexpr int kLargeFrame = 1'300'000;

struct Recipe {
  const char* container;
  const char* encoder;
  AVPixelFormat pixels;
  const char* options;
  int bytes_a_pixel;  // That the encoder holds, as measured.
  // Fixed, whatever the machine, since an encoder's bytes depend on it.
  int threads_if_large;
};

// By ClipFormat. Each is the fastest setting that leaves outlines clean.
constexpr std::array<Recipe, 2> kRecipes = {
    {{"mp4", "libx264", AV_PIX_FMT_YUV420P, "preset=superfast:crf=16", 60, 1},
     {"webm", "libvpx-vp9", AV_PIX_FMT_YUVA420P,
      "deadline=realtime:cpu-used=8:crf=16:lag-in-frames=0:row-mt=1", 220, 2}}};

// The part of a frame of `size` that differs from an empty one, in whole blocks
// of chroma.
cv::Rect CodedBox(const Picture& picture, cv::Size size) {
  const cv::Rect box = Inflated(PaintedBounds(picture, 1), kColourReach + 1);
  return cv::Rect(cv::Point(box.x & ~1, box.y & ~1),
                  cv::Point(box.br().x & ~1, box.br().y & ~1)) &
         cv::Rect({}, size);
}

Libav<AVFrame> ToCodedFrame(const Picture& picture, cv::Size size,
                            AVPixelFormat pixels, cv::Vec3b backdrop) {
  Libav<AVFrame> frame(av_frame_alloc());
  frame->format = pixels;
  frame->width = size.width;
  frame->height = size.height;
  if (av_frame_get_buffer(frame.get(), 0) < 0) throw std::bad_alloc();

  const cv::Rect box = CodedBox(picture, size);
  const auto fill = [&](int i, int shrink, std::uint8_t empty) {
    cv::Mat plane(size / shrink, CV_8U, frame->data[i], frame->linesize[i]);
    plane.setTo(empty);
    return plane({box.tl() / shrink, box.size() / shrink});
  };
  Picture painted = Crop(picture, box);
  if (pixels == AV_PIX_FMT_YUVA420P) {
    cv::extractChannel(painted, fill(kAlpha, 1, 0), kAlpha);
    ExtendEdgeColour(painted, kColourReach);
    backdrop = {};
  } else {
    painted = Over(painted, backdrop);
  }
  const YccMatrix bt709(0.2126F, 0.0722F, /*full_range=*/false);
  const cv::Vec3b empty = bt709.ToYcc(backdrop);
  const Planes planes = bt709.ToPlanes(painted);
  planes[0].copyTo(fill(0, 1, empty[0]));
  for (const int i : {1, 2}) Halved(planes[i], 1).copyTo(fill(i, 2, empty[i]));
  return frame;
}

class ClipEncoder {
 public:
  ClipEncoder(Path path, const Reel& reel, const Recipe& recipe)
      : path_(std::move(path)) {
    double seconds = 0;
    for (int i = 0; i < reel.frame_count; ++i) {
      if (!reel.durations.empty()) seconds += reel.durations[i];
      stamps_.push_back(reel.durations.empty() ? i + 1
                                               : std::llround(1000 * seconds));
    }
    OpenCodec(reel, recipe);
    OpenFile(recipe);
  }

  [[nodiscard]] cv::Size size() const {
    return {codec_->width, codec_->height};
  }

  void Add(int index, AVFrame& frame) {
    frame.pts = stamps_[index];
    Encode(&frame);
  }

  void Finish() {
    Encode(nullptr);
    Check(av_write_trailer(output_.get()));
  }

 private:
  void OpenCodec(const Reel& reel, const Recipe& recipe) {
    const AVCodec* encoder = avcodec_find_encoder_by_name(recipe.encoder);
    if (!encoder) {
      throw Error(fmt::format(
          "this libavcodec has no {} encoder; install a build that has it",
          recipe.encoder));
    }
    codec_.reset(avcodec_alloc_context3(encoder));
    codec_->width = reel.size.width + reel.size.width % 2;
    codec_->height = reel.size.height + reel.size.height % 2;
    codec_->pix_fmt = recipe.pixels;
    codec_->framerate = av_d2q(reel.fps, 60'000);
    codec_->time_base = reel.durations.empty() ? av_inv_q(codec_->framerate)
                                               : AVRational{1, 1000};
    codec_->colorspace = AVCOL_SPC_BT709;
    codec_->color_primaries = AVCOL_PRI_BT709;
    codec_->color_trc = AVCOL_TRC_IEC61966_2_1;
    codec_->color_range = AVCOL_RANGE_MPEG;
    codec_->chroma_sample_location = AVCHROMA_LOC_CENTER;
    codec_->bit_rate = 0;
    codec_->max_b_frames = 0;
    codec_->thread_count =
        reel.size.area() > kLargeFrame ? recipe.threads_if_large : 1;
    codec_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_BITEXACT;
    Check(av_set_options_string(codec_->priv_data, recipe.options, "=", ":"));
    Check(avcodec_open2(codec_.get(), encoder, nullptr));
  }

  void OpenFile(const Recipe& recipe) {
    const std::string url = "file:" + path_.string();
    AVFormatContext* output = nullptr;
    Check(avformat_alloc_output_context2(&output, nullptr, recipe.container,
                                         url.c_str()));
    output_.reset(output);
    output->flags |= AVFMT_FLAG_BITEXACT;
    Check(avio_open(&output->pb, url.c_str(), AVIO_FLAG_WRITE));
    file_.reset(output->pb);
    stream_ = avformat_new_stream(output, nullptr);
    stream_->time_base = codec_->time_base;
    stream_->avg_frame_rate = codec_->framerate;
    Check(avcodec_parameters_from_context(stream_->codecpar, codec_.get()));
    Check(avformat_write_header(output, nullptr));
  }

  void Encode(const AVFrame* frame) {
    Check(avcodec_send_frame(codec_.get(), frame));
    const Libav<AVPacket> packet(av_packet_alloc());
    while (avcodec_receive_packet(codec_.get(), packet.get()) == 0) {
      packet->duration =
          *std::ranges::upper_bound(stamps_, packet->pts) - packet->pts;
      av_packet_rescale_ts(packet.get(), codec_->time_base, stream_->time_base);
      Check(av_interleaved_write_frame(output_.get(), packet.get()));
    }
  }

  void Check(int status) const {
    if (status >= 0) return;
    std::array<char, AV_ERROR_MAX_STRING_SIZE> cause{};
    av_strerror(status, cause.data(), cause.size());
    throw Error(fmt::format(
        "cannot write the clip {}: {}; check its size and the free space",
        path_.filename().string(), cause.data()));
  }

  Path path_;
  std::vector<std::int64_t> stamps_ = {0};  // Each start, then the end.
  Libav<AVCodecContext> codec_;
  Libav<AVIOContext> file_;
  std::unique_ptr<AVFormatContext, void (*)(AVFormatContext*)> output_{
      nullptr, avformat_free_context};
  AVStream* stream_ = nullptr;
};

}  // namespace

double EncoderBytes(cv::Size size, ClipFormat format) {
  return 1.0 * size.area() * kRecipes[static_cast<int>(format)].bytes_a_pixel;
}

void WriteClip(const Path& path, const Reel& reel, ClipFormat format) {
  SilenceLibav();
  const Recipe& recipe = kRecipes[static_cast<int>(format)];
  ClipEncoder encoder(path, reel, recipe);
  const cv::Size size = encoder.size();
  // Each batch is made while the one before it is encoded.
  std::vector<Libav<AVFrame>> made;
  for (int next = 0; next < reel.frame_count || !made.empty();) {
    const int first_made = next - static_cast<int>(made.size());
    const int count = std::min(kBatchFrames, reel.frame_count - next);
    std::vector<Libav<AVFrame>> batch(count);
    ParallelFor(1 + count, [&](int task) {
      if (task == 0) {
        for (int i = first_made; const auto& frame : made) {
          encoder.Add(i++, *frame);
        }
      } else {
        batch[task - 1] = ToCodedFrame(reel.frame(next + task - 1), size,
                                       recipe.pixels, reel.backdrop);
      }
    });
    made = std::move(batch);
    next += count;
  }
  encoder.Finish();
}

}  // namespace gambol
