#include "media/apng.h"

#include "core/parallel.h"
#include "media/codec/png_chunk.h"
#include "media/png.h"

// The animation chunks of PNG's third edition, section 11.3.6.

namespace gambol {
namespace {

std::string EncodeFrame(const ApngFrames& frames, int index) {
  constexpr char kClearAfterwards = 1;
  constexpr char kReplacePixels = 0;
  const Picture frame = frames.frame(index);
  // The first frame is also the still picture, so it must fill the canvas.
  cv::Rect box = index == 0 ? cv::Rect({0, 0}, frames.size)
                            : PaintedBounds(frame, 1) + frames.corner;
  if (box.empty()) box = {0, 0, 1, 1};
  const std::string data =
      PngContents(EncodePng(Crop(frame, box - frames.corner)), "IDAT");

  const int sequence = index == 0 ? 0 : 2 * index - 1;
  const auto milliseconds =
      static_cast<std::uint32_t>(frames.milliseconds[index]);
  const std::string control = PngChunk(
      "fcTL", BigEndian(sequence) + BigEndian(box.width) +
                  BigEndian(box.height) + BigEndian(box.x) + BigEndian(box.y) +
                  BigEndian(milliseconds << 16 | 1000) + kClearAfterwards +
                  kReplacePixels);
  return control + (index == 0
                        ? PngChunk("IDAT", data)
                        : PngChunk("fdAT", BigEndian(sequence + 1) + data));
}

}  // namespace

std::string EncodeApng(const ApngFrames& frames) {
  const int count = static_cast<int>(frames.milliseconds.size());
  std::vector<std::string> encoded(count);
  ParallelFor(count, [&](int i) { encoded[i] = EncodeFrame(frames, i); });
  std::string png =
      PngHeader(frames.size.width, frames.size.height) +
      PngChunk("acTL", BigEndian(count) + BigEndian(frames.loop ? 0 : 1));
  for (const std::string& frame : encoded) png += frame;
  return png + PngChunk("IEND", "");
}

}  // namespace gambol
