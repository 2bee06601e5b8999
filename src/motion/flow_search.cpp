#include "motion/flow_search.h"

#include <algorithm>
#include <array>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "motion/flow_search.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

constexpr int kStride = 2;  // Pixels between the places that are matched.
constexpr int kMostLanes = 16;

// Costs, in levels summed over the four channels of a 3 by 3 patch. Paint may
// be hidden behind other paint, so a mismatch is capped; it cannot be hidden by
// nothing, so lost alpha is not. Anything may come to lie beside it.
constexpr int kMostMismatch = 100;
constexpr int kMostBesideMismatch = 60;
// For each pixel by which neighbours' moves differ, and at most.
constexpr int kBendCost = 38;
constexpr int kTearCost = 600;
// For each pixel off the usual move or off an expected one, and at most.
constexpr int kTravelCost = 3;
constexpr int kSurpriseCost = 11;
constexpr int kMostSurpriseCost = 250;

using Cost = std::int16_t;
using Lanes = hn::CappedTag<Cost, kMostLanes>;
using Channels = std::array<cv::Mat1s, 4>;

// A place has a table with a cost for each move. Its width is whole vectors.

void StartTable(cv::Size table, cv::Point likeliest, int cost_a_pixel,
                Cost* costs) {
  const Lanes d;
  const auto far = hn::Set(d, kMostSurpriseCost);
  for (int y = 0; y < table.height; ++y) {
    const auto down = hn::Set(d, std::abs(y - likeliest.y));
    for (int x = 0; x < table.width; x += hn::Lanes(d)) {
      const auto across = hn::Abs(hn::Iota(d, x - likeliest.x));
      const auto away = hn::Add(hn::Max(across, down),
                                hn::ShiftRight<1>(hn::Min(across, down)));
      const auto cost = hn::Mul(hn::Min(away, far), hn::Set(d, cost_a_pixel));
      hn::StoreU(hn::Min(cost, far), d, costs + y * table.width + x);
    }
  }
}

// `first` is where the table's first move takes the pixel in `to`.
void MatchPixel(cv::Vec4b pixel, const Channels& to, cv::Point first,
                cv::Size table, Cost* costs) {
  const Lanes d;
  const auto cap = hn::Set(
      d, pixel[kAlpha] >= kSolidAlpha ? kMostMismatch : kMostBesideMismatch);
  const auto red = hn::Set(d, pixel[0]);
  const auto green = hn::Set(d, pixel[1]);
  const auto blue = hn::Set(d, pixel[2]);
  const auto alpha = hn::Set(d, pixel[kAlpha]);
  const std::array rows = {&to[0](first), &to[1](first), &to[2](first),
                           &to[3](first)};
  const int pitch = to[0].cols;
  for (int y = 0; y < table.height; ++y) {
    for (int x = 0; x < table.width; x += hn::Lanes(d)) {
      const int at = y * pitch + x;
      const auto lost = hn::Sub(alpha, hn::LoadU(d, rows[kAlpha] + at));
      const auto mismatch =
          hn::Add(hn::Add(hn::Abs(hn::Sub(red, hn::LoadU(d, rows[0] + at))),
                          hn::Abs(hn::Sub(green, hn::LoadU(d, rows[1] + at)))),
                  hn::Add(hn::Abs(hn::Sub(blue, hn::LoadU(d, rows[2] + at))),
                          hn::Abs(lost)));
      const auto cost = hn::Add(hn::Min(mismatch, cap),
                                hn::ShiftRight<1>(hn::Max(lost, hn::Zero(d))));
      Cost* sum = costs + y * table.width + x;
      hn::StoreU(hn::Add(hn::LoadU(d, sum), cost), d, sum);
    }
  }
}

// The least cost of each move, if it may be reached from those `step` apart.
void Relax(const Cost* costs, int count, int step, Cost least, Cost* relaxed) {
  const Lanes d;
  const auto bend = hn::Set(d, kBendCost);
  for (int i = 0; i < count; i += hn::Lanes(d)) {
    const Cost* at = costs + i;
    const auto far =
        hn::Min(hn::LoadU(d, at - 2 * step), hn::LoadU(d, at + 2 * step));
    const auto near = hn::Min(hn::LoadU(d, at - step), hn::LoadU(d, at + step));
    const auto best = hn::Min(hn::LoadU(d, at),
                              hn::Add(hn::Min(near, hn::Add(far, bend)), bend));
    hn::StoreU(hn::Min(hn::Sub(best, hn::Set(d, least)), hn::Set(d, kTearCost)),
               d, relaxed + i);
  }
}

// Adds what two neighbours say to a place's `total`, and leaves in `above` what
// the place says to the next ones. `work` is two padded tables.
void PassOn(const Cost* costs, const Cost* beside, Cost* above, Cost* total,
            cv::Size table, std::array<Cost*, 2> work) {
  const Lanes d;
  const int count = table.area();
  auto least = hn::Set(d, INT16_MAX);
  for (int i = 0; i < count; i += hn::Lanes(d)) {
    const auto heard = hn::ShiftRight<1>(
        hn::Add(hn::LoadU(d, beside + i), hn::LoadU(d, above + i)));
    hn::StoreU(hn::Add(hn::LoadU(d, total + i), heard), d, total + i);
    const auto belief = hn::Add(hn::LoadU(d, costs + i), heard);
    hn::StoreU(belief, d, work[0] + i);
    least = hn::Min(least, belief);
  }
  Relax(work[0], count, 1, hn::GetLane(hn::MinOfLanes(d, least)), work[1]);
  Relax(work[1], count, table.width, 0, above);
}

// `places` holds each place's row in `costs` and `totals`, or -1 if it is
// clear. `way` says from which corner the sweep starts.
void Sweep(const cv::Mat1i& places, const cv::Mat1s& costs, cv::Size table,
           cv::Point way, cv::Mat1s& totals) {
  const int padding = 2 * table.width;
  cv::Mat1s work(2, table.area() + 2 * padding, INT16_MAX / 2);
  cv::Mat1s said(places.cols + 1, table.area(), Cost{0});
  std::vector<bool> spoke(places.cols);
  for (int row = 0; row < places.rows; ++row) {
    for (int column = 0; column < places.cols; ++column) {
      const int place = places(way.y > 0 ? row : places.rows - 1 - row,
                               way.x > 0 ? column : places.cols - 1 - column);
      if (place >= 0) {
        PassOn(costs[place], said[column], said[column + 1], totals[place],
               table, {work[0] + padding, work[1] + padding});
      } else if (spoke[column]) {
        std::fill_n(said[column + 1], table.area(), 0);
      }
      spoke[column] = place >= 0;
    }
  }
}

int Cheapest(const Cost* costs, int count) {
  const Lanes d;
  auto least = hn::Set(d, INT16_MAX);
  for (int i = 0; i < count; i += hn::Lanes(d)) {
    least = hn::Min(least, hn::LoadU(d, costs + i));
  }
  least = hn::MinOfLanes(d, least);
  for (int i = 0;; i += hn::Lanes(d)) {
    const auto lane =
        hn::FindFirstTrue(d, hn::Eq(hn::LoadU(d, costs + i), least));
    if (lane >= 0) return i + static_cast<int>(lane);
  }
}

Channels Split(const cv::Mat4b& pixels) {
  cv::Mat wide;
  pixels.convertTo(wide, CV_16S);
  std::array<cv::Mat, 4> planes;
  cv::split(wide, planes.data());
  return {planes[0], planes[1], planes[2], planes[3]};
}

}  // namespace

Flow SearchPlaces(const cv::Mat4b& from, const cv::Mat4b& to, cv::Rect moves,
                  const Flow& expected) {
  const cv::Size table(cv::alignSize(moves.width, kMostLanes), moves.height);
  const cv::Point first = moves.tl() - cv::Point((table - moves.size()) / 2);
  const cv::Mat4b padded = Crop(from, {-1, -1, from.cols + 2, from.rows + 2});
  const Channels channels =
      Split(Crop(to, {first - cv::Point(1, 1), padded.size() + table}));

  cv::Mat1i places((from.size() + cv::Size(1, 1)) / kStride, -1);
  std::vector<cv::Point> painted;
  for (int i = 0; i < places.size().area(); ++i) {
    const cv::Point at = cv::Point(i % places.cols, i / places.cols) * kStride;
    if (from(at)[kAlpha] < kVisibleAlpha) continue;
    places(i) = static_cast<int>(painted.size());
    painted.push_back(at);
  }
  cv::Mat1s costs(static_cast<int>(painted.size()), table.area());
  for (int i = 0; i < costs.rows; ++i) {
    if (expected.empty()) {
      StartTable(table, table / 2, kTravelCost, costs[i]);
    } else {
      StartTable(table, cv::Point(cv::Point2f(expected(painted[i]))) - first,
                 kSurpriseCost, costs[i]);
    }
    for (int sample = 0; sample < 9; ++sample) {
      const cv::Point at = painted[i] + cv::Point(sample % 3, sample / 3);
      MatchPixel(padded(at), channels, at, table, costs[i]);
    }
  }
  cv::Mat1s totals = costs.clone();
  for (const cv::Point way : {cv::Point(1, 1), {-1, 1}, {1, -1}, {-1, -1}}) {
    Sweep(places, costs, table, way, totals);
  }
  Flow best = Flow::zeros(places.size());
  for (int i = 0; i < totals.rows; ++i) {
    const int move = Cheapest(totals[i], table.area());
    best(painted[i].y / kStride, painted[i].x / kStride) =
        cv::Point2f(first + cv::Point(move % table.width, move / table.width));
  }
  FillFromNearest(best, places >= 0);
  Flow flow(from.size());
  for (int y = 0; y < flow.rows; ++y) {
    for (int x = 0; x < flow.cols; ++x) {
      flow(y, x) = best(y / kStride, x / kStride);
    }
  }
  return flow;
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(SearchPlaces);

Flow SearchFlow(const Premultiplied& from, const Premultiplied& to,
                cv::Rect moves, const Flow& expected) {
  return HWY_DYNAMIC_DISPATCH(SearchPlaces)(from.pixels, to.pixels, moves,
                                            expected);
}

}  // namespace gambol
#endif
