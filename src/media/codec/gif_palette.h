#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "image/picture.h"

namespace gambol {

// One palette for all the frames of a GIF, so that colours do not flicker.
// Index 0 is clear. Frames with 255 colours or fewer keep them exactly.
class GifPalette {
 public:
  explicit GifPalette(std::span<const Picture> frames);

  // From index 1 on.
  [[nodiscard]] const std::vector<cv::Vec3b>& colours() const {
    return colours_;
  }

  // An index for each pixel, row by row. Safe to call from several threads.
  [[nodiscard]] std::vector<std::uint8_t> Map(const Picture& frame) const;

 private:
  struct Slot {
    std::uint32_t opaque_pixel = 0;
    std::uint8_t index = 0;
  };

  [[nodiscard]] std::size_t SlotFor(std::uint32_t opaque_pixel) const;
  bool ListExactColours(std::span<const Picture> frames);
  [[nodiscard]] std::uint8_t FindNearest(unsigned cell) const;

  std::vector<cv::Vec3b> colours_;
  std::vector<Slot> exact_;  // A hash table; empty if there are too many.
  // The nearest colour to each small cell of the colour cube, once asked for.
  mutable std::vector<std::atomic<std::uint8_t>> nearest_;
  std::array<std::array<std::int16_t, 256>, 3> channels_{};  // Of colours_.
};

}  // namespace gambol
