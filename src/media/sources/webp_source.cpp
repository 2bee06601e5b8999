#include <webp/demux.h>

#include <mutex>

#include "media/frame_source.h"
#include "media/libav.h"

namespace gambol {
namespace {

// Milliseconds. Browsers show a frame of 10 or less for 100.
constexpr int kLeastDuration = 10;
constexpr int kDefaultDuration = 100;

// libav reads no animated WebP.
class WebpSource final : public FrameSource {
 public:
  explicit WebpSource(const Path& path)
      : path_(path), file_(ReadFile(path, kMaxPictureBytes)) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(file_.data()),
                        file_.size()};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer(
        WebPDemux(&data), WebPDemuxDelete);
    if (!demuxer) RefuseDamaged(path);
    size_ = cv::Size(WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_WIDTH),
                     WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_HEIGHT));
    RequireClipSize(size_, path);
    RequireClipLength(WebPDemuxGetI(demuxer.get(), WEBP_FF_FRAME_COUNT), path);

    times = {0};
    WebPIterator frame;
    for (int number = 1; WebPDemuxGetFrame(demuxer.get(), number, &frame);
         ++number) {
      const int duration =
          frame.duration > kLeastDuration ? frame.duration : kDefaultDuration;
      times.push_back(times.back() + duration / 1000.0);
      WebPDemuxReleaseIterator(&frame);
    }
    decoder_.reset(WebPAnimDecoderNew(&data, nullptr));
    if (!decoder_) RefuseDamaged(path);
    info.codec = "webp";
    info.pixel_format = "rgba";
  }

  Frame At(int index) override {
    const std::scoped_lock lock(mutex_);
    if (index < shown_) {
      WebPAnimDecoderReset(decoder_.get());
      shown_ = -1;
    }
    for (int time = 0; shown_ < index; ++shown_) {
      if (!WebPAnimDecoderGetNext(decoder_.get(), &canvas_, &time)) {
        RefuseDamaged(path_);
      }
    }
    return Frame(cv::Mat(size_, CV_8UC4, canvas_).clone());
  }

 private:
  Path path_;
  std::string file_;
  cv::Size size_;
  std::mutex mutex_;
  std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder_{
      nullptr, WebPAnimDecoderDelete};
  std::uint8_t* canvas_ = nullptr;
  int shown_ = -1;
};

}  // namespace

std::unique_ptr<FrameSource> OpenWebp(const Path& path) {
  return std::make_unique<WebpSource>(path);
}

}  // namespace gambol
