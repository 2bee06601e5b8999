#pragma once

#include <cstddef>

namespace gambol {

// Numbers that lie `row_step` apart down a column and `column_step` along a
// row, so that a transpose needs no copy.
struct MatrixView {
  const float* values = nullptr;
  int rows = 0;
  int columns = 0;
  std::ptrdiff_t row_step = columns;
  std::ptrdiff_t column_step = 1;

  [[nodiscard]] MatrixView Transposed() const {
    return {values, columns, rows, column_step, row_step};
  }
};

// The widths of the matrices multiplied on the right are multiples of this.
constexpr int kColumnBlock = 16;

// sum += left * right. `right` and `sum` are packed rows of `width` numbers.
void MultiplyAdd(const MatrixView& left, const float* right, int width,
                 float* sum);

}  // namespace gambol
