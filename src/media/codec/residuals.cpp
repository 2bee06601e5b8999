#include "media/codec/residuals.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "media/codec/residuals.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class V>
HWY_INLINE V Apart(V a, V b) {
  return hn::Or(hn::SaturatedSub(a, b), hn::SaturatedSub(b, a));
}

// Paeth's choice, kept within eight bits. If the two neighbours lie on the same
// side of the corner, it cannot be the nearest; otherwise its distance is the
// difference of theirs.
template <class D, class V>
HWY_INLINE V Paeth(D d, V left, V up, V corner) {
  const V left_cost = Apart(up, corner);
  const V up_cost = Apart(left, corner);
  const auto opposed = hn::Xor(hn::Lt(left, corner), hn::Lt(up, corner));
  const V corner_cost =
      hn::IfThenElse(opposed, Apart(left_cost, up_cost), hn::Set(d, 255));
  const V nearer = hn::IfThenElse(hn::Lt(up_cost, left_cost), up, left);
  return hn::IfThenElse(hn::Lt(corner_cost, hn::Min(left_cost, up_cost)),
                        corner, nearer);
}

template <class V>
HWY_INLINE V ClampedGradient(V left, V up, V corner) {
  return hn::SaturatedSub(hn::SaturatedAdd(left, hn::SaturatedSub(up, corner)),
                          hn::SaturatedSub(corner, up));
}

// R, G, B, A becomes G, R - G, B - G, A.
template <class D, class V>
HWY_INLINE V SubtractGreen(D d, V bytes) {
  const hn::Repartition<std::uint32_t, D> dw;
  const auto pixels = hn::BitCast(dw, bytes);
  const auto green = hn::And(hn::ShiftRight<8>(pixels), hn::Set(dw, 255));
  const auto red = hn::And(hn::ShiftLeft<8>(pixels), hn::Set(dw, 255 << 8));
  const auto ordered =
      hn::Or(hn::Or(green, red), hn::And(pixels, hn::Set(dw, 0xffff0000)));
  const auto greens = hn::Or(hn::ShiftLeft<8>(green), hn::ShiftLeft<16>(green));
  return hn::Sub(hn::BitCast(d, ordered), hn::BitCast(d, greens));
}

// The rows start one pixel early, and all may be overrun by a vector.
void PredictRow(const std::uint32_t* row, const std::uint32_t* above,
                std::uint32_t* errors, int width, Predictor predictor) {
#if HWY_TARGET != HWY_SCALAR  // Its one lane cannot hold a pixel's bytes.
  const hn::ScalableTag<std::uint32_t> dw;
  const hn::Repartition<std::uint8_t, decltype(dw)> d;
  for (int x = 0; x < width; x += hn::Lanes(dw)) {
    const auto pixel = hn::BitCast(d, hn::LoadU(dw, row + x + 1));
    const auto left = hn::BitCast(d, hn::LoadU(dw, row + x));
    const auto up = hn::BitCast(d, hn::LoadU(dw, above + x + 1));
    const auto corner = hn::BitCast(d, hn::LoadU(dw, above + x));
    const auto error =
        predictor == Predictor::kPng
            ? hn::Sub(pixel, Paeth(d, left, up, corner))
            : SubtractGreen(d,
                            hn::Sub(pixel, ClampedGradient(left, up, corner)));
    hn::StoreU(hn::BitCast(dw, error), dw, errors + x);
  }
#endif
}

// Each pixel needs the one to its left, so four rows go through the lanes side
// by side, each a pixel behind the row above.
void UnfilterRows(const std::uint32_t* above,
                  const std::array<std::uint32_t*, kUnfilteredRows>& rows,
                  const std::array<std::uint32_t, kUnfilteredRows>& filters,
                  int width) {
#if HWY_TARGET != HWY_SCALAR
  const hn::FixedTag<std::uint32_t, kUnfilteredRows> dw;
  const hn::Repartition<std::uint8_t, decltype(dw)> d;
  const auto [first, second, third, fourth] = rows;
  const auto rows_with = [&](int filter) HWY_ATTR {
    return hn::BitCast(
        d, hn::VecFromMask(
               dw, hn::Eq(hn::LoadU(dw, filters.data()), hn::Set(dw, filter))));
  };
  const auto by_left = rows_with(1);
  const auto by_up = rows_with(2);
  const auto by_mean = rows_with(3);
  const auto by_paeth = rows_with(4);
  auto left = hn::Zero(dw);
  auto corner = hn::Zero(d);
  for (int x = 0; x < width + kUnfilteredRows - 1; ++x) {
    auto errors = hn::InsertLane(hn::Set(dw, first[x]), 1, second[x - 1]);
    errors = hn::InsertLane(errors, 2, third[x - 2]);
    errors = hn::InsertLane(errors, 3, fourth[x - 3]);
    const auto up =
        hn::BitCast(d, hn::CombineShiftRightLanes<kUnfilteredRows - 1>(
                           dw, left, hn::Set(dw, above[x])));
    const auto before = hn::BitCast(d, left);
    const auto mean = hn::Sub(hn::AverageRound(before, up),
                              hn::And(hn::Xor(before, up), hn::Set(d, 1)));
    const auto plain =
        hn::Or(hn::Or(hn::And(by_left, before), hn::And(by_up, up)),
               hn::And(by_mean, mean));
    left = hn::BitCast(
        dw, hn::Add(hn::Add(hn::BitCast(d, errors), plain),
                    hn::And(by_paeth, Paeth(d, before, up, corner))));
    corner = up;
    first[x] = hn::ExtractLane(left, 0);
    second[x - 1] = hn::ExtractLane(left, 1);
    third[x - 2] = hn::ExtractLane(left, 2);
    fourth[x - 3] = hn::ExtractLane(left, 3);
  }
#endif
}

// Splits a row into stretches, and returns how many literals it stored. Fewer
// than three repeats cost more as a run than spelt out.
std::size_t SplitRow(const std::uint32_t* errors, int width,
                     std::uint32_t* literals, std::vector<Stretch>& stretches) {
  const hn::ScalableTag<std::uint32_t> d;
  const int lanes = hn::Lanes(d);
  std::size_t stored = 0;
  for (int x = 0; x < width;) {
    const int start = x;
    for (; x < width; x += lanes) {
      const auto here = hn::LoadU(d, errors + x);
      hn::StoreU(here, d, literals + stored + (x - start));
      const auto changes =
          hn::Or(hn::Or(hn::Xor(here, hn::LoadU(d, errors + x + 1)),
                        hn::Xor(here, hn::LoadU(d, errors + x + 2))),
                 hn::Xor(here, hn::LoadU(d, errors + x + 3)));
      const auto lane = hn::FindFirstTrue(d, hn::Eq(changes, hn::Zero(d)));
      if (lane >= 0) {
        x += lane + 1;
        break;
      }
    }
    const int run_start = x = std::min(x, width);
    const auto repeated = hn::Set(d, errors[x - 1]);
    for (; x < width; x += lanes) {
      const auto lane =
          hn::FindFirstTrue(d, hn::Ne(hn::LoadU(d, errors + x), repeated));
      if (lane >= 0) {
        x += lane;
        break;
      }
    }
    x = std::min(x, width);
    stretches.push_back({run_start - start, x - run_start, start == 0});
    stored += run_start - start;
  }
  return stored;
}

// Plain code, but compiled for each target to get its shift instructions.
void PutPixels(BitWriter& writer, std::span<const std::uint32_t> pixels,
               const std::array<const Codeword*, 4>& codes) {
  BitWriter local = writer;
  const auto [first, second, third, fourth] = codes;
  for (const std::uint32_t pixel : pixels) {
    const Codeword a = first[pixel & 255];
    const Codeword b = second[pixel >> 8 & 255];
    const Codeword c = third[pixel >> 16 & 255];
    const Codeword d = fourth[pixel >> 24];
    const std::uint64_t low = a.bits | unsigned{b.bits} << a.length;
    const std::uint64_t high = c.bits | unsigned{d.bits} << c.length;
    const unsigned low_length = a.length + b.length;
    local.Put(low | high << low_length, low_length + c.length + d.length);
  }
  writer = local;
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(PredictRow);
HWY_EXPORT(UnfilterRows);
HWY_EXPORT(SplitRow);
HWY_EXPORT(PutPixels);

namespace {

constexpr int kPadding = 128;  // Pixels; more than the widest vector.

}  // namespace

void Unfilter(std::span<const std::uint8_t> filters, Picture& picture) {
  const cv::Size size = picture.size();
  // The row above, then those being undone, with zeros on both sides.
  Picture band =
      Picture::zeros(1 + kUnfilteredRows, size.width + 2 * kUnfilteredRows);
  const auto row = [&](int i) {
    return band.ptr<std::uint32_t>(i) + kUnfilteredRows;
  };
  const std::size_t row_bytes = sizeof(cv::Vec4b) * size.width;
  for (int top = 0; top < size.height; top += kUnfilteredRows) {
    const int count = std::min(kUnfilteredRows, size.height - top);
    std::array<std::uint32_t, kUnfilteredRows> band_filters{};
    for (int i = 0; i < count; ++i) {
      std::memcpy(row(1 + i), picture.ptr(top + i), row_bytes);
      band_filters[i] = filters[top + i];
    }
    HWY_DYNAMIC_DISPATCH(UnfilterRows)
    (row(0), std::array{row(1), row(2), row(3), row(4)}, band_filters,
     size.width);
    for (int i = 0; i < count; ++i) {
      std::memcpy(picture.ptr(top + i), row(1 + i), row_bytes);
    }
    std::memcpy(row(0), row(kUnfilteredRows), row_bytes);
  }
}

Residuals::Residuals(cv::Size size, Predictor predictor)
    : width_(size.width),
      predictor_(predictor),
      row_(size.width + kPadding),
      above_(row_.size()),
      errors_(row_.size()),
      literals_(std::make_unique_for_overwrite<std::uint32_t[]>(size.area() +
                                                                kPadding)) {}

void Residuals::LoadRow(std::span<const Picture> pictures, int y) {
  row_.swap(above_);
  std::uint32_t* next = row_.data() + 1;
  for (const Picture& picture : pictures) {
    next = std::copy_n(picture.ptr<std::uint32_t>(y), picture.cols, next);
  }
}

std::span<const std::uint32_t> Residuals::AddRow() {
  HWY_DYNAMIC_DISPATCH(PredictRow)
  (row_.data(), above_.data(), errors_.data(), width_, predictor_);
  // The search for runs looks ahead, into what the widest vectors spill.
  std::fill_n(&errors_[width_], 3, 0);
  if (predictor_ == Predictor::kWebp && stretches_.empty()) {
    errors_[0] -= 0xff000000;  // It predicts its first pixel as opaque black.
  }
  literal_count_ += HWY_DYNAMIC_DISPATCH(SplitRow)(
      errors_.data(), width_, literals_.get() + literal_count_, stretches_);
  return std::span(errors_).first(width_);
}

std::array<ByteCounts, 4> Residuals::CountLiterals() const {
  // In turns, so that equal neighbours do not wait on one counter.
  constexpr std::size_t kTurns = 2;
  std::array<std::array<ByteCounts, 4>, kTurns> counts{};
  for (std::size_t i = 0; i < literal_count_; ++i) {
    const std::uint32_t pixel = literals_[i];
    auto& turn = counts[i % kTurns];
    ++turn[0][pixel & 255];
    ++turn[1][pixel >> 8 & 255];
    ++turn[2][pixel >> 16 & 255];
    ++turn[3][pixel >> 24];
  }
  for (int channel = 0; channel < 4; ++channel) {
    for (int value = 0; value < 256; ++value) {
      counts[0][channel][value] += counts[1][channel][value];
    }
  }
  return counts[0];
}

std::size_t Residuals::MaxCodedBytes() const {
  constexpr std::size_t kTableBytes = 2048;
  constexpr std::size_t kRunBytes = 4;
  constexpr int kPixelsInRun = 64;  // Deflate's longest; WebP's is longer.
  std::size_t runs = 0;
  for (const Stretch& stretch : stretches_) {
    runs += stretch.repeats / kPixelsInRun + 2;  // One for a row's opening.
  }
  return kTableBytes + runs * kRunBytes +
         literal_count_ * BitWriter::kMaxBits / 8;
}

void PutLiterals(BitWriter& writer, std::span<const std::uint32_t> pixels,
                 const std::array<const Codeword*, 4>& codes) {
  HWY_DYNAMIC_DISPATCH(PutPixels)(writer, pixels, codes);
}

}  // namespace gambol
#endif
