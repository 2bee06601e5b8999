#include "motion/set_sheet.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "sprite/cells.h"
#include "sprite/timing.h"

namespace gambol {

SetSheet LaySheet(std::span<const SheetRow> rows) {
  cv::Rect reach;  // About the pivot.
  int columns = 0;
  for (const auto& [direction, cells] : rows) {
    reach |= cv::Rect(-cv::Point(cells.anchor), cells.size);
    columns = std::max(columns, cells.frame_count);
  }
  const int half = std::max(-reach.x, reach.br().x);
  SetSheet sheet{.cell = {2 * half, reach.height}, .anchor = {half, -reach.y}};
  const cv::Size2l size(1L * columns * sheet.cell.width,
                        std::ssize(rows) * sheet.cell.height);
  if (std::max(size.width, size.height) > kMaxStripWidth ||
      size.area() > kMaxPicturePixels) {
    throw Error(
        fmt::format("the sheet would be {}x{} px, over the limit of {} a side "
                    "or {} megapixels; "
                    "lower --body-height or the number of frames",
                    size.width, size.height, kMaxStripWidth,
                    kMaxPicturePixels / 1'000'000));
  }
  sheet.picture = Picture::zeros(size);
  Json records = Json::array();
  int baseline = 0;
  bool same_length = true;
  for (int row = 0; row < std::ssize(rows); ++row) {
    const Animation& cells = rows[row].cells;
    const cv::Point corner = sheet.anchor - cv::Point(cells.anchor);
    std::vector<int> bottoms(cells.frame_count);
    ParallelFor(cells.frame_count, [&](int i) {
      const Picture cell = cells.frame(i);
      const cv::Point place(i * sheet.cell.width, row * sheet.cell.height);
      cell.copyTo(sheet.picture({place + corner, cells.size}));
      bottoms[i] = corner.y + PaintedBounds(cell, kSolidAlpha).br().y - 1;
    });
    baseline = std::max(baseline, std::ranges::max(bottoms));
    const double seconds = SecondsOf(cells);
    same_length &= cells.frame_count == columns &&
                   std::abs(seconds - SecondsOf(rows[0].cells)) < 1e-3;
    records.push_back(
        {{"row", row},
         {"code", cv::toUpperCase(rows[row].direction.code())},
         {"view", rows[row].direction.name()},
         {"frames", cells.frame_count},
         {"delay_ms", Rounded(1000 * seconds / cells.frame_count, 3)},
         {"body_h", cells.body_height},
         {"body_bottom_y", std::ranges::max(bottoms)}});
    for (const double duration : cells.durations) {
      records.back()["durations_ms"].push_back(Rounded(1000 * duration, 3));
    }
  }
  Json order = Json::array();
  for (const Json& record : records) order.push_back(record["code"]);
  sheet.record = {{"order", order},
                  {"columns", columns},
                  {"cell_w", sheet.cell.width},
                  {"cell_h", sheet.cell.height},
                  {"baseline_y", baseline},
                  {"anchor", {sheet.anchor.x, sheet.anchor.y}},
                  {"same_length", same_length},
                  {"rows", records}};
  return sheet;
}

}  // namespace gambol
