#include "media/libav_frame.h"

#include <fmt/format.h>

#include "core/error.h"
#include "image/orientation.h"
#include "media/hdr.h"

namespace gambol {
namespace {

// swscale would take deep colour through YUV, which is off by a level or two.
Picture ReadDeepColour(const AVFrame& frame, const AVPixFmtDescriptor& format) {
  const int colours = format.nb_components < 3 ? 1 : 3;
  const bool has_alpha = format.nb_components > colours;
  std::vector<cv::Mat> channels;
  for (int c = 0; c < format.nb_components; ++c) {
    cv::Mat1w deep(frame.height, frame.width);
    for (int y = 0; y < frame.height; ++y) {
      av_read_image_line(deep[y], const_cast<const std::uint8_t**>(frame.data),
                         frame.linesize, &format, 0, y, c, frame.width, 0);
    }
    deep.convertTo(channels.emplace_back(), CV_8U,
                   255.0 / ((1 << format.comp[c].depth) - 1));
  }
  if (colours == 1) channels.insert(channels.begin(), 2, channels.front());
  if (!has_alpha) channels.push_back(Mask(frame.height, frame.width, 255));
  Picture picture;
  cv::merge(channels, picture);
  return picture;
}

Picture ToPicture(const AVFrame& frame) {
  const auto pixel_format = static_cast<AVPixelFormat>(frame.format);
  if (pixel_format == AV_PIX_FMT_RGBA && frame.linesize[0] > 0) {
    return cv::Mat(frame.height, frame.width, CV_8UC4, frame.data[0],
                   frame.linesize[0])
        .clone();
  }
  const AVPixFmtDescriptor& format = *av_pix_fmt_desc_get(pixel_format);
  const bool is_yuv =
      format.nb_components >= 3 && !(format.flags & AV_PIX_FMT_FLAG_RGB);
  if (!is_yuv && format.comp[0].depth > 8 && format.comp[0].depth <= 16) {
    return ReadDeepColour(frame, format);
  }
  const std::unique_ptr<SwsContext, void (*)(SwsContext*)> scaler(
      sws_getContext(frame.width, frame.height, pixel_format, frame.width,
                     frame.height, AV_PIX_FMT_RGBA,
                     SWS_BILINEAR | SWS_FULL_CHR_H_INT | SWS_ACCURATE_RND,
                     nullptr, nullptr, nullptr),
      sws_freeContext);
  if (!scaler) {
    throw Error(fmt::format(
        "pixels stored as {} cannot be read; save the file as PNG or MP4",
        format.name));
  }
  if (is_yuv) {
    const int* matrix = sws_getCoefficients(frame.colorspace);
    constexpr int kUnity = 1 << 16;
    sws_setColorspaceDetails(scaler.get(), matrix,
                             frame.color_range == AVCOL_RANGE_JPEG, matrix, 1,
                             0, kUnity, kUnity);
  }
  // swscale writes whole vectors, past the end of the last row.
  constexpr int kSpareBytes = 64;
  const Picture padded(frame.height + 1 + kSpareBytes / frame.width,
                       frame.width);
  const std::array<std::uint8_t*, 4> planes = {padded.data};
  const std::array<int, 4> strides = {static_cast<int>(padded.step)};
  sws_scale(scaler.get(), frame.data, frame.linesize, 0, frame.height,
            planes.data(), strides.data());
  // A view would let filters read the spare rows as neighbours.
  return padded.rowRange(0, frame.height).clone();
}

// Untagged video is BT.601, as ffmpeg writes and reads it.
YccMatrix MatrixOf(const AVFrame& frame) {
  const AVLumaCoefficients* luma =
      av_csp_luma_coeffs_from_avcsp(frame.colorspace);
  if (!luma) luma = av_csp_luma_coeffs_from_avcsp(AVCOL_SPC_SMPTE170M);
  return YccMatrix(av_q2d(luma->cr), av_q2d(luma->cb),
                   frame.color_range == AVCOL_RANGE_JPEG);
}

}  // namespace

int StreamOrientation(const AVStream& stream) {
  const auto* matrix = reinterpret_cast<const std::int32_t*>(
      av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr));
  if (!matrix) return 1;
  // A stored (x, y) is shown at (a x + c y, b x + d y).
  const double a = matrix[0], b = matrix[1], c = matrix[3], d = matrix[4];
  if (std::abs(a) >= std::abs(b)) {
    return a >= 0 ? (d >= 0 ? 1 : 4) : (d >= 0 ? 2 : 3);
  }
  return b > 0 ? (c > 0 ? 5 : 6) : (c > 0 ? 8 : 7);
}

Frame ToFrame(const std::shared_ptr<AVFrame>& frame, int orientation) {
  const auto format = static_cast<AVPixelFormat>(frame->format);
  const bool is_420 =
      format == AV_PIX_FMT_YUV420P || format == AV_PIX_FMT_YUVJ420P;
  const bool is_hybrid = frame->color_trc == AVCOL_TRC_ARIB_STD_B67;
  const bool is_hdr = is_hybrid || frame->color_trc == AVCOL_TRC_SMPTE2084;
  if (!is_420 || is_hdr || frame->width % 2 != 0 || frame->height % 2 != 0) {
    Picture picture = ToPicture(*frame);
    if (is_hdr) {
      ToneMap(picture,
              is_hybrid ? HdrCurve::kHybridLogGamma : HdrCurve::kPerceptual);
    }
    return Frame(Upright(picture, orientation),
                 av_pix_fmt_desc_get(format)->log2_chroma_w > 0);
  }
  Planes planes;
  for (int c = 0; c < 3; ++c) {
    const cv::Size size = cv::Size(frame->width, frame->height) / (c ? 2 : 1);
    planes[c] = Upright(
        cv::Mat(size, CV_8U, frame->data[c], frame->linesize[c]), orientation);
  }
  return {planes, MatrixOf(*frame), frame};
}

}  // namespace gambol
