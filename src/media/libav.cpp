#include "media/libav.h"

#include <fmt/format.h>

#include <mutex>
#include <span>

#include "core/ending.h"
#include "core/error.h"
#include "core/limits.h"

namespace gambol {
namespace {

[[noreturn]] void RefuseUnknown(const Path& path) {
  throw Error(fmt::format(
      "{} is not a picture or clip that can be read, or it is truncated; save "
      "it again as PNG or MP4",
      path.string()));
}

AVStream* MainVideoStream(AVFormatContext& input) {
  AVStream* main = nullptr;
  for (AVStream* stream : std::span(input.streams, input.nb_streams)) {
    const bool moves = stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO &&
                       !(stream->disposition & AV_DISPOSITION_ATTACHED_PIC);
    if (moves && (!main || stream->nb_frames > main->nb_frames)) main = stream;
  }
  return main;
}

// libav's own VP8 and VP9 decoders drop alpha.
const AVCodec* ChooseCodec(const AVStream& stream) {
  const AVCodecID id = stream.codecpar->codec_id;
  if (av_dict_get(stream.metadata, "alpha_mode", nullptr, 0)) {
    if (id == AV_CODEC_ID_VP8) return avcodec_find_decoder_by_name("libvpx");
    if (id == AV_CODEC_ID_VP9) {
      return avcodec_find_decoder_by_name("libvpx-vp9");
    }
  }
  return avcodec_find_decoder(id);
}

}  // namespace

void SilenceLibav() {
  static std::once_flag silenced;
  std::call_once(silenced, [] { av_log_set_level(AV_LOG_QUIET); });
}

void RefuseDamaged(const Path& path) {
  throw Error(fmt::format("{} is truncated or damaged; save or copy it again",
                          path.string()));
}

void RequirePictureSize(cv::Size2l size, const Path& path) {
  if (std::max(size.width, size.height) > kMaxPictureSide ||
      size.area() > kMaxPicturePixels) {
    throw Error(fmt::format(
        "{} is {} x {} px, over the limit of {} px a side and {} megapixels; "
        "scale it down",
        path.string(), size.width, size.height, kMaxPictureSide,
        kMaxPicturePixels / 1'000'000));
  }
}

void RequireClipSize(cv::Size2l size, const Path& path) {
  if (std::max(size.width, size.height) > kMaxClipSide) {
    throw Error(fmt::format(
        "{} is {} x {} px, over a clip's limit of {} px a side; scale it down",
        path.string(), size.width, size.height, kMaxClipSide));
  }
}

Demuxer::Demuxer(const Path& path) : path_(path) {
  RequireFile(path);
  SilenceLibav();

  AVIOContext* file = nullptr;
  if (avio_open(&file, ("file:" + path.string()).c_str(), AVIO_FLAG_READ) < 0) {
    throw Error(
        fmt::format("cannot read {}; check its permissions", path.string()));
  }
  file_.reset(file);
  AVFormatContext* input = avformat_alloc_context();
  input->pb = file;
  // A playlist could name other files or hosts.
  av_opt_set(input, "protocol_whitelist", "none", 0);
  const AVInputFormat* format = nullptr;
  AVDictionary* options = nullptr;
  // A still is read in one piece, not parsed 4 kB at a time.
  av_dict_set_int(&options, "frame_size", avio_size(file), 0);
  // TGA alone has no signature to be known by.
  if (EndingOf(path) == ".tga" &&
      av_probe_input_buffer2(file, &format, "", nullptr, 0, 0) <
          AVPROBE_SCORE_EXTENSION) {
    format = av_find_input_format("image2pipe");
    input->video_codec_id = AV_CODEC_ID_TARGA;
  }
  const int status = avformat_open_input(&input, "", format, &options);
  av_dict_free(&options);
  if (status < 0) RefuseUnknown(path);
  input_.reset(input);

  // This decodes, so it is kept for containers that have no header.
  if (input->ctx_flags & AVFMTCTX_NOHEADER && !IsStillFormat() &&
      input->iformat != av_find_input_format("apng")) {
    avformat_find_stream_info(input, nullptr);
  }
  stream_ = MainVideoStream(*input);
  if (!stream_) RefuseUnknown(path);
}

bool Demuxer::IsStillFormat() const {
  const std::string_view name = input_->iformat->name;
  return name.ends_with("_pipe") || name == "image2pipe" || name == "ico";
}

Libav<AVPacket> Demuxer::Next() {
  Libav<AVPacket> packet(av_packet_alloc());
  while (true) {
    const int status = av_read_frame(input_.get(), packet.get());
    if (status == AVERROR_EOF) return nullptr;
    if (status < 0) RefuseDamaged(path_);
    const double tick =
        av_q2d(input_->streams[packet->stream_index]->time_base);
    seconds_read_ =
        std::max(seconds_read_, packet->pts * tick + packet->duration * tick);
    if (packet->stream_index == stream_->index && packet->pts >= first_stamp_) {
      break;
    }
    av_packet_unref(packet.get());
  }
  if (packet->flags & AV_PKT_FLAG_CORRUPT) RefuseDamaged(path_);
  return packet;
}

void Demuxer::SkipTo(int packet, std::int64_t stamp) {
  for (int i = 0; i < packet; ++i) {
    if (!Next()) RefuseDamaged(path_);
  }
  first_stamp_ = stamp;
}

Decoder::Decoder(Demuxer demuxer, SizeCheck check, int threads)
    : demuxer_(std::move(demuxer)), check_(check) {
  const AVCodecParameters& parameters = *demuxer_.stream().codecpar;
  check_({parameters.width, parameters.height}, demuxer_.path());
  const AVCodec* codec = ChooseCodec(demuxer_.stream());
  if (!codec) RefuseUnknown(demuxer_.path());
  codec_.reset(avcodec_alloc_context3(codec));
  avcodec_parameters_to_context(codec_.get(), &parameters);
  codec_->pkt_timebase = demuxer_.stream().time_base;
  codec_->thread_count = threads;
  // Video decoders flag a frame that they had to patch; the others must stop.
  if (demuxer_.IsStillFormat()) codec_->err_recognition = AV_EF_EXPLODE;
  codec_->opaque = this;
  codec_->get_buffer2 = AllocateChecked;
  if (avcodec_open2(codec_.get(), codec, nullptr) < 0) Refuse();
}

int Decoder::AllocateChecked(AVCodecContext* codec, AVFrame* frame, int flags) {
  const auto& self = *static_cast<const Decoder*>(codec->opaque);
  try {
    self.check_({codec->width, codec->height}, self.demuxer_.path());
  } catch (const Error&) {
    return AVERROR(EINVAL);  // Refuse() throws it again, outside libav.
  }
  return avcodec_default_get_buffer2(codec, frame, flags);
}

void Decoder::Refuse() const {
  check_({codec_->width, codec_->height}, demuxer_.path());
  RefuseDamaged(demuxer_.path());
}

Libav<AVFrame> Decoder::Next() {
  Libav<AVFrame> frame(av_frame_alloc());
  int status = 0;
  while ((status = avcodec_receive_frame(codec_.get(), frame.get())) ==
         AVERROR(EAGAIN)) {
    if (avcodec_send_packet(codec_.get(), demuxer_.Next().get()) < 0) Refuse();
  }
  if (status == AVERROR_EOF) return nullptr;
  if (status < 0 || frame->decode_error_flags) Refuse();
  check_({frame->width, frame->height}, demuxer_.path());
  return frame;
}

}  // namespace gambol
