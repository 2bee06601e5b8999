#include "media/png.h"

#include <libdeflate.h>

#include "core/parallel.h"
#include "media/codec/png_chunk.h"
#include "media/codec/residuals.h"

// PNG (ISO 15948) round a deflate stream (RFC 1950 and 1951). Each band of rows
// is a deflate block in a chunk of its own, so that bands are coded in
// parallel.

namespace gambol {
namespace {

// Pixels. A band's work stays in the cache, yet its table costs little.
constexpr int kBandPixels = 1 << 17;

constexpr std::uint8_t kPaethFilter = 4;
constexpr int kEndOfBlock = 256;
constexpr int kFirstLengthSymbol = 257;
constexpr int kSymbols = 286;
constexpr int kShortestMatch = 3;  // Bytes.
constexpr int kLongestMatch = 258;
constexpr LengthCode::Order kLengthOrder = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                            11, 4,  12, 3, 13, 2, 14, 1, 15};

struct Band {
  std::string chunk;
  std::uint32_t adler = 1;  // Of the bytes that it inflates to.
  std::size_t inflated_size = 0;
};

// The checksum of the bytes so far, followed by the band's.
std::uint32_t ExtendAdler(std::uint32_t adler, const Band& band) {
  constexpr std::uint64_t kModulus = 65521;
  const std::uint64_t carried = (adler & 0xffff) + kModulus - 1;
  const std::uint64_t low = carried + (band.adler & 0xffff);
  const std::uint64_t high =
      (adler >> 16) + (band.adler >> 16) + carried * band.inflated_size;
  return (high % kModulus) << 16 | low % kModulus;
}

// Calls `use` with the length of each match in a run of that many pixels.
template <class Use>
void ForEachMatch(int pixels, Use use) {
  int bytes = 4 * pixels;
  for (; bytes >= kLongestMatch + kShortestMatch; bytes -= kLongestMatch) {
    use(SplitNumber{.symbol = kSymbols - 1 - kFirstLengthSymbol});
  }
  if (bytes >= kLongestMatch) {
    use(Split(bytes / 2 - kShortestMatch, 2));
    bytes -= bytes / 2;
  }
  if (bytes > 0) use(Split(bytes - kShortestMatch, 2));
}

PrefixCode BuildCode(const Residuals& residuals) {
  std::array<std::uint32_t, kSymbols> counts{};
  for (const ByteCounts& channel : residuals.CountLiterals()) {
    std::ranges::transform(channel, counts, counts.begin(), std::plus());
  }
  for (const Stretch& stretch : residuals.stretches()) {
    counts[kPaethFilter] += stretch.opens_row;
    ForEachMatch(stretch.repeats, [&](SplitNumber length) {
      ++counts[kFirstLengthSymbol + length.symbol];
    });
  }
  counts[kEndOfBlock] = 1;
  return BuildPrefixCode(counts);
}

void PutBlockHeader(BitWriter& writer, PrefixCode code) {
  // Every match is four bytes back, which this code spells as a single 1.
  const PrefixCode distances = {{}, {}, {.length = 1}, {.length = 1}};
  writer.Put(0b100, 3);  // Not the last block; it has its own codes.
  writer.Put(code.size() - kFirstLengthSymbol, 5);
  writer.Put(distances.size() - 1, 5);
  code.insert(code.end(), distances.begin(), distances.end());
  const LengthCode lengths(code);
  lengths.PutOwnLengths(writer, kLengthOrder);
  lengths.PutLengthsOf(writer, code);
}

std::string Deflate(const Residuals& residuals) {
  const PrefixCode code = BuildCode(residuals);
  BitBuffer buffer(residuals.MaxCodedBytes());
  BitWriter writer = buffer.Writer();
  PutBlockHeader(writer, code);
  std::span<const std::uint32_t> literals = residuals.literals();
  for (const Stretch& stretch : residuals.stretches()) {
    if (stretch.opens_row) Put(writer, code[kPaethFilter]);
    PutLiterals(writer, literals.first(stretch.literals),
                {code.data(), code.data(), code.data(), code.data()});
    literals = literals.subspan(stretch.literals);
    ForEachMatch(stretch.repeats, [&](SplitNumber length) {
      Put(writer, code[kFirstLengthSymbol + length.symbol]);
      writer.Put(length.extra | 1U << length.extra_bits, length.extra_bits + 1);
    });
  }
  Put(writer, code[kEndOfBlock]);
  writer.Put(0, 3);  // An empty stored block brings the band to a whole byte.
  writer.PadToByte();
  writer.Put(0xffff0000, 32);
  return PngChunk("IDAT", buffer.Written(writer));
}

// `above` is the shelf before this one, if any.
Band EncodeBand(std::span<const Picture> pictures,
                std::span<const Picture> above, int width, cv::Range rows) {
  Band band;
  Residuals residuals({width, rows.size()}, Predictor::kPng);
  if (rows.start > 0) {
    residuals.LoadRow(pictures, rows.start - 1);
  } else if (!above.empty()) {
    residuals.LoadRow(above, above.front().rows - 1);
  }
  for (int y = rows.start; y < rows.end; ++y) {
    residuals.LoadRow(pictures, y);
    const auto errors = std::as_bytes(residuals.AddRow());
    band.adler = libdeflate_adler32(band.adler, &kPaethFilter, 1);
    band.adler = libdeflate_adler32(band.adler, errors.data(), errors.size());
    band.inflated_size += 1 + errors.size();
  }
  band.chunk = Deflate(residuals);
  return band;
}

// Up to the first band: the header, then zlib's.
std::string Opening(cv::Size size) {
  return PngHeader(size.width, size.height) + PngChunk("IDAT", "\x78\x01");
}

}  // namespace

std::string EncodePng(const Picture& picture) {
  return EncodePngStrip({&picture, 1});
}

std::string EncodePngStrip(std::span<const Picture> pictures) {
  return EncodePngShelves(1, [&](int /*only*/) {
    return std::vector(pictures.begin(), pictures.end());
  });
}

std::string EncodePngShelves(
    int count, const std::function<std::vector<Picture>(int)>& shelf) {
  cv::Size whole;
  std::vector<Band> bands;
  std::vector<Picture> above;
  for (int index = 0; index < count; ++index) {
    std::vector<Picture> pictures = shelf(index);
    whole.width = 0;
    for (const Picture& picture : pictures) whole.width += picture.cols;
    const int height = pictures.front().rows;
    const int band_rows = kBandPixels / whole.width + 1;
    const int added = (height + band_rows - 1) / band_rows;
    bands.resize(bands.size() + added);
    ParallelFor(added, [&](int i) {
      bands.end()[i - added] =
          EncodeBand(pictures, above, whole.width,
                     {i * band_rows, std::min((i + 1) * band_rows, height)});
    });
    whole.height += height;
    above = std::move(pictures);
  }

  std::string png = Opening(whole);
  std::size_t size = 2 * png.size();  // The end is shorter than the start.
  for (const Band& band : bands) size += band.chunk.size();
  png.reserve(size);
  std::uint32_t adler = 1;
  for (const Band& band : bands) {
    png += band.chunk;
    adler = ExtendAdler(adler, band);
  }
  const std::string last_block = {3, 0};  // Empty.
  png += PngChunk("IDAT", last_block + BigEndian(adler)) + PngChunk("IEND", "");
  return png;
}

}  // namespace gambol
