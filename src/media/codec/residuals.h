#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "image/picture.h"
#include "media/codec/prefix_code.h"

namespace gambol {

// What the PNG and WebP encoders share. A sprite is mostly clear or flat, and
// the rest rarely repeats, so they search for no matches: each pixel is
// predicted from its neighbours, runs of equal errors are counted, and the
// other errors are Huffman coded.

enum class Predictor {
  kPng,   // Paeth's, PNG's filter 4.
  kWebp,  // WebP's mode 12, then green subtracted; channels in G, R, B, A
          // order.
};

// Part of a row: some pixels spelt out, then the last of them repeated.
struct Stretch {
  int literals = 0;
  int repeats = 0;
  bool opens_row = false;
};

using ByteCounts = std::array<std::uint32_t, 256>;

class Residuals {
 public:
  // Room for `size.height` rows.
  Residuals(cv::Size size, Predictor predictor);

  // Copies in row `y` of pictures that stand side by side.
  void LoadRow(std::span<const Picture> pictures, int y);

  // Predicts the loaded row from the one loaded before it, or from zeros, and
  // records it. Returns its errors, which last until the next call.
  std::span<const std::uint32_t> AddRow();

  [[nodiscard]] const std::vector<Stretch>& stretches() const {
    return stretches_;
  }
  [[nodiscard]] std::span<const std::uint32_t> literals() const {
    return {literals_.get(), literal_count_};
  }
  // How often each value occurs in each channel of the literals.
  [[nodiscard]] std::array<ByteCounts, 4> CountLiterals() const;

  // A bound on the coded size, with its tables.
  [[nodiscard]] std::size_t MaxCodedBytes() const;

 private:
  int width_;
  Predictor predictor_;
  std::vector<std::uint32_t> row_;  // After one zero pixel, and padded.
  std::vector<std::uint32_t> above_;
  std::vector<std::uint32_t> errors_;
  std::vector<Stretch> stretches_;
  std::unique_ptr<std::uint32_t[]> literals_;
  std::size_t literal_count_ = 0;
};

constexpr int kUnfilteredRows = 4;  // That Unfilter works on at once.
constexpr int kPngFilters = 5;

// Turns errors into pixels, given the number of each row's PNG filter.
void Unfilter(std::span<const std::uint8_t> filters, Picture& picture);

// Writes each pixel's four bytes, the nth in the nth code.
void PutLiterals(BitWriter& writer, std::span<const std::uint32_t> pixels,
                 const std::array<const Codeword*, 4>& codes);

}  // namespace gambol
