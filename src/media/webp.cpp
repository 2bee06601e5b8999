#include "media/webp.h"

#include <webp/demux.h>

#include "core/parallel.h"
#include "media/codec/residuals.h"

// The container and the lossless bitstream of RFC 9649.

namespace gambol {
namespace {

constexpr int kFirstLengthSymbol = 256;  // They share the green code.
constexpr int kLengthSymbols = 24;
constexpr int kLongestCopy = 4096;  // Pixels.
constexpr LengthCode::Order kLengthOrder = {
    17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

std::string Chunk(std::string_view type, std::string_view data) {
  std::string chunk(type);
  chunk.reserve(data.size() + 9);
  chunk.append(LittleEndian(data.size(), 4)).append(data);
  chunk.append(data.size() % 2, '\0');
  return chunk;
}

std::string SizeFields(cv::Size size) {
  return LittleEndian(size.width - 1, 3) + LittleEndian(size.height - 1, 3);
}

template <class Use>
void ForEachCopy(int pixels, Use use) {
  for (; pixels > 0; pixels -= kLongestCopy) {
    use(Split(std::min(pixels, kLongestCopy) - 1, 1));
  }
}

// A code with one symbol, which then takes no bits to write.
void PutConstantCode(BitWriter& writer, unsigned symbol) {
  writer.Put(0b101 | symbol << 3, 11);
}

void PutCode(BitWriter& writer, const PrefixCode& code) {
  const LengthCode lengths(code);
  writer.Put(0, 1);  // Not a simple code.
  lengths.PutOwnLengths(writer, kLengthOrder);
  writer.Put(0, 1);  // Every symbol is listed.
  lengths.PutLengthsOf(writer, code);
}

void PutHeader(BitWriter& writer, cv::Size size) {
  constexpr unsigned kClampedGradient = 12;
  writer.Put(0x2f, 8);
  writer.Put(size.width - 1, 14);
  writer.Put(size.height - 1, 14);
  writer.Put(1, 4);      // Alpha is used; version 0.
  writer.Put(0b001, 3);  // The predictor transform,
  writer.Put(7, 3);      // in the largest tiles,
  writer.Put(0, 1);      // with no colour cache and one mode for all.
  for (const unsigned symbol : {kClampedGradient, 0U, 0U, 0U, 0U}) {
    PutConstantCode(writer, symbol);
  }
  writer.Put(0b101, 3);  // The subtract-green transform.
  writer.Put(0, 3);      // No more transforms, no cache, one set of codes.
}

std::array<PrefixCode, 4> BuildCodes(const Residuals& residuals) {
  const std::array<ByteCounts, 4> counts = residuals.CountLiterals();
  std::array<std::uint32_t, kFirstLengthSymbol + kLengthSymbols> green{};
  std::ranges::copy(counts[0], green.begin());
  for (const Stretch& stretch : residuals.stretches()) {
    ForEachCopy(stretch.repeats, [&](SplitNumber length) {
      ++green[kFirstLengthSymbol + length.symbol];
    });
  }
  return {BuildPrefixCode(green), BuildPrefixCode(counts[1]),
          BuildPrefixCode(counts[2]), BuildPrefixCode(counts[3])};
}

std::string LosslessChunk(const Picture& picture) {
  constexpr unsigned kPixelToTheLeft = 1;  // As a distance symbol.
  Residuals residuals(picture.size(), Predictor::kWebp);
  for (int y = 0; y < picture.rows; ++y) {
    residuals.LoadRow({&picture, 1}, y);
    residuals.AddRow();
  }
  const std::array<PrefixCode, 4> codes = BuildCodes(residuals);
  BitBuffer buffer(residuals.MaxCodedBytes());
  BitWriter writer = buffer.Writer();
  PutHeader(writer, picture.size());
  for (const PrefixCode& code : codes) PutCode(writer, code);
  PutConstantCode(writer, kPixelToTheLeft);

  std::span<const std::uint32_t> literals = residuals.literals();
  for (const Stretch& stretch : residuals.stretches()) {
    PutLiterals(
        writer, literals.first(stretch.literals),
        {codes[0].data(), codes[1].data(), codes[2].data(), codes[3].data()});
    literals = literals.subspan(stretch.literals);
    ForEachCopy(stretch.repeats, [&](SplitNumber length) {
      Put(writer, codes[0][kFirstLengthSymbol + length.symbol]);
      writer.Put(length.extra, length.extra_bits);
    });
  }
  return Chunk("VP8L", buffer.Written(writer));
}

std::string FrameChunk(const Flipbook& flipbook, int index) {
  constexpr char kReplaceThenClear = 0b11;
  constexpr int kLongestDelay = (1 << 24) - 1;
  const cv::Rect painted = flipbook.bounds[index];
  const cv::Point half(painted.x / 2, painted.y / 2);  // Offsets are even.
  const cv::Rect box(2 * half, painted.br());
  const int delay = std::min(flipbook.Ticks(index, 1000), kLongestDelay);
  return Chunk("ANMF", LittleEndian(half.x, 3) + LittleEndian(half.y, 3) +
                           SizeFields(box.size()) + LittleEndian(delay, 3) +
                           kReplaceThenClear +
                           LosslessChunk(flipbook.frames[index](box)));
}

}  // namespace

std::string EncodeWebp(const Flipbook& flipbook) {
  constexpr std::uint32_t kAnimatedWithAlpha = 0x12;
  std::vector<std::string> frames(flipbook.frames.size());
  ParallelFor(static_cast<int>(frames.size()),
              [&](int i) { frames[i] = FrameChunk(flipbook, i); });
  const std::string start =
      "WEBP" +
      Chunk("VP8X", LittleEndian(kAnimatedWithAlpha, 4) +
                        SizeFields(flipbook.frames.front().size())) +
      Chunk("ANIM", std::string(6, '\0'));  // A clear backdrop; no end.
  std::size_t size = start.size();
  for (const std::string& frame : frames) size += frame.size();
  std::string webp = "RIFF" + LittleEndian(size, 4) + start;
  webp.reserve(size + 8);
  for (const std::string& frame : frames) webp += frame;
  return webp;
}

FlipbookFacts InspectWebp(std::string_view bytes) {
  const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()),
                      bytes.size()};
  const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer(
      WebPDemux(&data), WebPDemuxDelete);
  if (!demuxer) return {};
  const auto field = [&](WebPFormatFeature feature) {
    return static_cast<int>(WebPDemuxGetI(demuxer.get(), feature));
  };
  return {.size = {field(WEBP_FF_CANVAS_WIDTH), field(WEBP_FF_CANVAS_HEIGHT)},
          .frames = field(WEBP_FF_FRAME_COUNT),
          .repeats = field(WEBP_FF_LOOP_COUNT) == 0};
}

std::string WebpPlayedOnce(std::string webp) {
  // Past the name, the length and the backdrop.
  return webp.replace(webp.find("ANIM") + 12, 2, LittleEndian(1, 2));
}

}  // namespace gambol
