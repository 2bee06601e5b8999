#include "media/layered/psd_channel.h"

#include <algorithm>

namespace gambol {
namespace {

enum Compression : std::uint8_t { kRaw, kPackBits, kZip, kZipOfDifferences };

void Unpack(ByteReader packed, std::span<std::uint8_t> row) {
  while (!row.empty()) {
    const int code = packed.U8();
    if (code == 128) continue;
    const std::size_t count = code < 128 ? code + 1 : 257 - code;
    packed.Require(count <= row.size());
    if (code < 128) {
      std::ranges::copy(packed.Bytes(count), row.begin());
    } else {
      std::fill_n(row.begin(), count, packed.U8());
    }
    row = row.subspan(count);
  }
}

// Samples are big-endian, so a carry runs towards the start.
void SumDifferences(std::span<std::uint8_t> row, int sample_bytes) {
  for (int at = sample_bytes; at < std::ssize(row); at += sample_bytes) {
    int carry = 0;
    for (int byte = at + sample_bytes - 1; byte >= at; --byte) {
      carry += row[byte] + row[byte - sample_bytes];
      row[byte] = carry;
      carry >>= 8;
    }
  }
}

Mask ToEightBits(const Mask& bytes) {
  Mask plane(bytes.rows, bytes.cols / 2);
  for (int y = 0; y < plane.rows; ++y) {
    for (int x = 0; x < plane.cols; ++x) {
      plane(y, x) = (bytes(y, 2 * x) * 256 + bytes(y, 2 * x + 1) + 128) / 257;
    }
  }
  return plane;
}

}  // namespace

std::vector<Mask> ReadPsdPlanes(ByteReader data, cv::Size size,
                                const PsdFormat& format, int wanted,
                                int stored) {
  const int compression = data.U16();
  data.Require(compression <= kZipOfDifferences);
  Mask bytes(size.height * wanted, size.width * format.sample_bytes);
  const std::span all(bytes.data, bytes.total());
  if (compression == kRaw) {
    std::ranges::copy(data.Bytes(all.size()), all.begin());
  } else if (compression == kPackBits) {
    const int count_bytes = format.length_bytes() / 2;
    ByteReader counts = data.Section(1L * count_bytes * size.height * stored);
    for (int y = 0; y < bytes.rows; ++y) {
      Unpack(data.Section(counts.Unsigned(count_bytes)),
             std::span(bytes[y], bytes.cols));
    }
  } else {
    data.Inflate(all);
    for (int y = 0; compression == kZipOfDifferences && y < bytes.rows; ++y) {
      SumDifferences(std::span(bytes[y], bytes.cols), format.sample_bytes);
    }
  }
  if (format.sample_bytes == 2) bytes = ToEightBits(bytes);
  std::vector<Mask> planes(wanted);
  for (int i = 0; i < wanted; ++i) {
    planes[i] = bytes.rowRange(i * size.height, (i + 1) * size.height);
  }
  return planes;
}

}  // namespace gambol
