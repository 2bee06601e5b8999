#include "motion/match.h"

#include "motion/distance.h"
#include "motion/statistics.h"

namespace gambol {

cv::Point2d FindShift(const Premultiplied& from, const Premultiplied& to,
                      cv::Rect box, cv::Point guess, cv::Size reach) {
  const cv::Point corner = guess - cv::Point(reach);
  const Premultiplied part{Crop(from.pixels, box)};
  const cv::Mat4b around = Crop(to.pixels, box + corner + reach * 2);
  cv::Mat1d costs(reach * 2 + cv::Size(1, 1));
  for (int y = 0; y < costs.rows; ++y) {
    for (int x = 0; x < costs.cols; ++x) {
      costs(y, x) = Distance(part, {around(cv::Rect({x, y}, box.size()))});
    }
  }
  cv::Point best;
  cv::minMaxLoc(costs, nullptr, nullptr, &best);
  if (costs(best) == costs(cv::Point(reach))) best = reach;  // A bare patch.
  const auto fraction = [&](cv::Point way) {
    const cv::Rect all({0, 0}, costs.size());
    return all.contains(best - way) && all.contains(best + way)
               ? DipOffset(costs(best - way), costs(best), costs(best + way))
               : 0;
  };
  return cv::Point2d(corner + best) +
         cv::Point2d(fraction({1, 0}), fraction({0, 1}));
}

}  // namespace gambol
