#include "rig/matrix.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "rig/matrix.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Half = hn::CappedTag<float, kColumnBlock / 2>;

// A tile of the product, two vectors wide, summed in registers.
template <int Rows>
HWY_INLINE void MultiplyTile(const MatrixView& left, int first_row,
                             const float* right, int width, float* sum) {
  const Half d;
  const std::size_t lanes = hn::Lanes(d);
  hn::Vec<Half> low[Rows];
  hn::Vec<Half> high[Rows];
  sum += first_row * width;
#pragma GCC unroll 6
  for (int row = 0; row < Rows; ++row) {
    low[row] = hn::LoadU(d, sum + row * width);
    high[row] = hn::LoadU(d, sum + row * width + lanes);
  }
  const float* column = left.values + first_row * left.row_step;
  for (int inner = 0; inner < left.columns; ++inner) {
    const auto right_low = hn::LoadU(d, right);
    const auto right_high = hn::LoadU(d, right + lanes);
#pragma GCC unroll 6
    for (int row = 0; row < Rows; ++row) {
      const auto factor = hn::Set(d, column[row * left.row_step]);
      low[row] = hn::MulAdd(factor, right_low, low[row]);
      high[row] = hn::MulAdd(factor, right_high, high[row]);
    }
    column += left.column_step;
    right += width;
  }
#pragma GCC unroll 6
  for (int row = 0; row < Rows; ++row) {
    hn::StoreU(low[row], d, sum + row * width);
    hn::StoreU(high[row], d, sum + row * width + lanes);
  }
}

void MultiplyTiles(const MatrixView& left, const float* right, int width,
                   float* sum) {
  const int step = 2 * static_cast<int>(hn::Lanes(Half()));
  for (int x = 0; x < width; x += step) {
    int row = 0;
    for (; row + 6 <= left.rows; row += 6) {
      MultiplyTile<6>(left, row, right + x, width, sum + x);
    }
    for (; row + 3 <= left.rows; row += 3) {
      MultiplyTile<3>(left, row, right + x, width, sum + x);
    }
    for (; row < left.rows; ++row) {
      MultiplyTile<1>(left, row, right + x, width, sum + x);
    }
  }
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(MultiplyTiles);

void MultiplyAdd(const MatrixView& left, const float* right, int width,
                 float* sum) {
  HWY_DYNAMIC_DISPATCH(MultiplyTiles)(left, right, width, sum);
}

}  // namespace gambol
#endif
