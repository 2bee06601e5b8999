#include "media/gif.h"

#include "core/parallel.h"
#include "media/codec/bit_writer.h"
#include "media/codec/gif_palette.h"
#include "media/codec/lzw.h"

// GIF89a, with Netscape's extension for repeating.

namespace gambol {
namespace {

using namespace std::string_literals;
using namespace std::string_view_literals;

constexpr std::string_view kSignature = "GIF89a";
constexpr std::string_view kRepeatForEver = "!\xff\x0bNETSCAPE2.0\3\1\0\0\0"sv;
constexpr char kExtension = '!';
constexpr char kImage = ',';
constexpr std::string_view kTrailer = ";";
constexpr std::size_t kHeaderBytes = 13 + 3 * 256;  // With its colour table.
constexpr std::size_t kImageHeaderBytes = 11;       // With its code size.

std::string Pair(int first, int second) {
  return LittleEndian(first, 2) + LittleEndian(second, 2);
}

std::string Header(cv::Size size, const GifPalette& palette) {
  std::string header = std::string(kSignature) + Pair(size.width, size.height) +
                       "\xf7\0\0"s +  // 256 colours; the backdrop is index 0,
                       "\0\0\0"s;     // which is this one.
  for (const cv::Vec3b& colour : palette.colours()) {
    header.append(colour.val, colour.val + 3);
  }
  header.resize(kHeaderBytes);
  return header;
}

std::string Frame(const Flipbook& flipbook, int index,
                  const GifPalette& palette) {
  const cv::Rect box = flipbook.bounds[index];
  const int delay = std::clamp(flipbook.Ticks(index, 100), 2, 0xffff);
  // Index 0 is transparent, and the box is cleared afterwards.
  return "!\xf9\4\x09" + LittleEndian(delay, 2) + "\0\0"s + kImage +
         Pair(box.x, box.y) + Pair(box.width, box.height) + '\0' +
         CompressLzw(palette.Map(flipbook.frames[index](box)));
}

}  // namespace

std::string EncodeGif(const Flipbook& flipbook) {
  const GifPalette palette(flipbook.frames);
  std::vector<std::string> frames(flipbook.frames.size());
  ParallelFor(static_cast<int>(frames.size()),
              [&](int i) { frames[i] = Frame(flipbook, i, palette); });
  std::string gif = Header(flipbook.frames.front().size(), palette);
  gif += kRepeatForEver;
  for (const std::string& frame : frames) gif += frame;
  gif += kTrailer;
  return gif;
}

FlipbookFacts InspectGif(std::string_view bytes) {
  if (!bytes.starts_with(kSignature) || bytes.size() < kHeaderBytes) return {};
  const auto byte = [&](std::size_t at) {
    return static_cast<std::uint8_t>(bytes[at]);
  };
  FlipbookFacts facts{.size = {byte(6) | byte(7) << 8, byte(8) | byte(9) << 8}};
  for (std::size_t at = kHeaderBytes; at < bytes.size(); ++at) {
    if (bytes.substr(at) == kTrailer) return facts;
    if (bytes[at] != kImage && bytes[at] != kExtension) break;
    facts.repeats |= bytes.substr(at).starts_with(kRepeatForEver);
    facts.frames += bytes[at] == kImage;
    at += bytes[at] == kImage ? kImageHeaderBytes : 2;
    while (at < bytes.size() && byte(at) > 0) at += byte(at) + 1;
  }
  return {};
}

std::string GifPlayedOnce(std::string gif) {
  return gif.erase(gif.find(kRepeatForEver), kRepeatForEver.size());
}

}  // namespace gambol
