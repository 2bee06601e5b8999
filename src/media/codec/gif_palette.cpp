#include "media/codec/gif_palette.h"

#include <algorithm>

#include "media/codec/quantise.h"

namespace gambol {
namespace {

constexpr std::size_t kMaxColours = 255;
constexpr int kSlotBits = 12;
constexpr int kCellBits =
    6;  // A channel; so a lookup errs by 2 levels at most.
constexpr int kDroppedBits = 8 - kCellBits;
constexpr unsigned kCellMask = (1 << kCellBits) - 1;
constexpr std::uint32_t kOpaque = 0xff000000;
constexpr std::uint32_t kSolid = std::uint32_t{kSolidAlpha} << 24;

unsigned CellOf(std::uint32_t pixel) {
  return (pixel >> kDroppedBits & kCellMask) |
         (pixel >> 2 * kDroppedBits & kCellMask << kCellBits) |
         (pixel >> 3 * kDroppedBits & kCellMask << 2 * kCellBits);
}

template <class Lookup>
std::vector<std::uint8_t> MapSolid(const Picture& frame, Lookup lookup) {
  std::vector<std::uint8_t> indices(frame.total());
  const int width = frame.cols;
  for (int y = 0; y < frame.rows; ++y) {
    const auto* row = frame.ptr<std::uint32_t>(y);
    std::uint8_t* out = &indices[static_cast<std::size_t>(y) * width];
    for (int x = 0; x < width; ++x) {
      if (row[x] >= kSolid) out[x] = lookup(row[x]);
    }
  }
  return indices;
}

}  // namespace

GifPalette::GifPalette(std::span<const Picture> frames)
    : exact_(1 << kSlotBits) {
  if (ListExactColours(frames)) return;
  exact_.clear();
  colours_ = Quantise(frames, kMaxColours);
  nearest_ = std::vector<std::atomic<std::uint8_t>>(1 << 3 * kCellBits);
  for (std::size_t i = 0; i < channels_[0].size(); ++i) {
    for (int c = 0; c < 3; ++c) {
      channels_[c][i] = colours_[i % colours_.size()][c];
    }
  }
}

std::size_t GifPalette::SlotFor(std::uint32_t opaque_pixel) const {
  std::size_t at = opaque_pixel * 0x9e3779b1 >> (32 - kSlotBits);
  while (exact_[at].opaque_pixel != opaque_pixel && exact_[at].index != 0) {
    at = (at + 1) % (1 << kSlotBits);
  }
  return at;
}

bool GifPalette::ListExactColours(std::span<const Picture> frames) {
  for (const Picture& frame : frames) {
    for (int y = 0; y < frame.rows; ++y) {
      const auto* row = frame.ptr<std::uint32_t>(y);
      for (int x = 0; x < frame.cols; ++x) {
        if (row[x] < kSolid || (x > 0 && row[x] == row[x - 1])) continue;
        Slot& slot = exact_[SlotFor(row[x] | kOpaque)];
        if (slot.index != 0) continue;
        if (colours_.size() == kMaxColours) return false;
        colours_.emplace_back(frame(y, x).val);
        slot = {row[x] | kOpaque, static_cast<std::uint8_t>(colours_.size())};
      }
    }
  }
  return true;
}

std::uint8_t GifPalette::FindNearest(unsigned cell) const {
  std::array<std::int16_t, 3> centre{};
  for (int c = 0; c < 3; ++c) {
    const unsigned level = cell >> c * kCellBits & kCellMask;
    // Spread so that the end cells stand for pure black and white.
    centre[c] = level * 255 / kCellMask;
  }
  int best = INT_MAX;  // A distance above its index; the loop vectorises.
  for (int i = 0; i < 256; ++i) {
    const std::int16_t red = channels_[0][i] - centre[0];
    const std::int16_t green = channels_[1][i] - centre[1];
    const std::int16_t blue = channels_[2][i] - centre[2];
    best = std::min(best, (red * red + green * green + blue * blue) << 8 | i);
  }
  return best % 256 + 1;
}

std::vector<std::uint8_t> GifPalette::Map(const Picture& frame) const {
  if (!exact_.empty()) {
    return MapSolid(frame, [&](std::uint32_t pixel) {
      return exact_[SlotFor(pixel | kOpaque)].index;
    });
  }
  return MapSolid(
      frame, [this, nearest = nearest_.data()](std::uint32_t pixel) {
        const unsigned cell = CellOf(pixel);
        std::uint8_t index = nearest[cell].load(std::memory_order_relaxed);
        if (index == 0) [[unlikely]] {
          index = FindNearest(cell);
          nearest[cell].store(index, std::memory_order_relaxed);
        }
        return index;
      });
}

}  // namespace gambol
