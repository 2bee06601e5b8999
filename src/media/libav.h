#pragma once

// libav behind owning types, for this layer's sources only.

#include <memory>

#include "core/files.h"
#include "core/limits.h"
#include "image/frame.h"
#include "media/libav_functions.h"

namespace gambol {

// Bytes. The largest picture allowed, uncompressed at 16 bits a channel.
constexpr std::uintmax_t kMaxPictureBytes = kMaxPicturePixels * 8 + (1 << 20);

struct LibavDeleter {
  void operator()(AVIOContext* file) const { avio_close(file); }
  void operator()(AVFormatContext* input) const {
    avformat_close_input(&input);
  }
  void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
  void operator()(AVPacket* packet) const { av_packet_free(&packet); }
  void operator()(AVFrame* frame) const { av_frame_free(&frame); }
};

template <class T>
using Libav = std::unique_ptr<T, LibavDeleter>;

// Keeps its log off stderr.
void SilenceLibav();

[[noreturn]] void RefuseDamaged(const Path& path);

// Throws Error if a picture, or a clip's frame, is over its limit.
void RequirePictureSize(cv::Size2l size, const Path& path);
void RequireClipSize(cv::Size2l size, const Path& path);

// The packets of a file's main video stream. The format is told from the
// content, and nothing but that one file is ever opened.
class Demuxer {
 public:
  explicit Demuxer(const Path& path);

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] const AVFormatContext& container() const { return *input_; }
  [[nodiscard]] const AVStream& stream() const { return *stream_; }

  // True for formats such as JPEG, which hold no motion.
  [[nodiscard]] bool IsStillFormat() const;

  // Null at the end. Throws Error if the file is damaged.
  [[nodiscard]] Libav<AVPacket> Next();

  // Passes over that many packets, to a key frame shown at `stamp`. Later
  // packets that show before it are passed over too, as they need earlier ones.
  void SkipTo(int packet, std::int64_t stamp);

  // When the latest packet so far ends, in any stream.
  [[nodiscard]] double seconds_read() const { return seconds_read_; }

 private:
  Path path_;
  Libav<AVIOContext> file_;
  Libav<AVFormatContext> input_;
  AVStream* stream_ = nullptr;
  std::int64_t first_stamp_ = AV_NOPTS_VALUE;
  double seconds_read_ = 0;
};

class Decoder {
 public:
  // A frame's size is checked before its pixels are allocated.
  using SizeCheck = void (*)(cv::Size2l, const Path&);

  Decoder(Demuxer demuxer, SizeCheck check, int threads);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  // Null at the end. Throws Error rather than give a half-decoded frame.
  [[nodiscard]] Libav<AVFrame> Next();

 private:
  static int AllocateChecked(AVCodecContext* codec, AVFrame* frame, int flags);
  [[noreturn]] void Refuse() const;

  Demuxer demuxer_;
  SizeCheck check_;
  Libav<AVCodecContext> codec_;
};

// True if the file is a WebP picture or animation, whatever its ending.
[[nodiscard]] bool IsWebp(const Path& path);

// The first frame of any file, upright and in sRGB.
[[nodiscard]] Frame DecodeStill(const Path& path, Decoder::SizeCheck check);

}  // namespace gambol
