#include "motion/flow_search.h"

#include <algorithm>
#include <array>
#include <optional>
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
      const auto across =
          hn::Abs(hn::Add(hn::Iota(d, 0), hn::Set(d, x - likeliest.x)));
      const auto away = hn::Add(hn::Max(across, down),
                                hn::ShiftRight<1>(hn::Min(across, down)));
      const auto cost = hn::Mul(hn::Min(away, far), hn::Set(d, cost_a_pixel));
      hn::StoreU(hn::Min(cost, far), d, costs + y * table.width + x);
    }
  }
}

Channels Split(const cv::Mat4b& pixels) {
  cv::Mat wide;
  pixels.convertTo(wide, CV_16S);
  std::array<cv::Mat, 4> planes;
  cv::split(wide, planes.data());
  return {planes[0], planes[1], planes[2], planes[3]};
}

// A pixel that is looked for.
struct Sought {
  explicit Sought(cv::Vec4b pixel)
      : red(pixel[0]),
        green(pixel[1]),
        blue(pixel[2]),
        alpha(pixel[kAlpha]),
        cap(alpha >= kSolidAlpha ? kMostMismatch : kMostBesideMismatch) {}

  HWY_INLINE hn::Vec<Lanes> CostsAt(const std::array<const Cost*, 4>& to,
                                    int at) const {
    const Lanes d;
    const auto over = [&](Cost own, int channel) HWY_ATTR {
      return hn::Sub(hn::Set(d, own), hn::LoadU(d, to[channel] + at));
    };
    const auto lost = over(alpha, kAlpha);
    const auto mismatch =
        hn::Add(hn::Add(hn::Abs(over(red, 0)), hn::Abs(over(green, 1))),
                hn::Add(hn::Abs(over(blue, 2)), hn::Abs(lost)));
    return hn::Add(hn::Min(mismatch, hn::Set(d, cap)),
                   hn::ShiftRight<1>(hn::Max(lost, hn::Zero(d))));
  }

  Cost red, green, blue, alpha, cap;
};

// The costs of the three pixels from `top` down, which is also where the
// table's first move takes the first of them in `to`.
void MatchColumn(const cv::Mat4b& from, const Channels& to, cv::Point top,
                 cv::Size table, Cost* costs) {
  const Lanes d;
  const Sought upper(from(top));
  const Sought middle(from(top.y + 1, top.x));
  const Sought lower(from(top.y + 2, top.x));
  const std::array rows = {&to[0](top), &to[1](top), &to[2](top), &to[3](top)};
  const int pitch = to[0].cols;
  for (int x = 0; x < table.width; x += hn::Lanes(d)) {
    for (int y = 0; y < table.height; ++y) {
      const int at = y * pitch + x;
      hn::StoreU(hn::Add(hn::Add(upper.CostsAt(rows, at),
                                 middle.CostsAt(rows, at + pitch)),
                         lower.CostsAt(rows, at + 2 * pitch)),
                 d, costs + y * table.width + x);
    }
  }
}

// A row of costs for each place. A patch shares a column with the one before.
cv::Mat1s MatchPlaces(const cv::Mat4b& from, const cv::Mat4b& to,
                      const std::vector<cv::Point>& places, cv::Rect moves,
                      const Flow& expected) {
  const cv::Size table = moves.size();
  const cv::Mat4b padded = Crop(from, {-1, -1, from.cols + 2, from.rows + 2});
  const Channels channels =
      Split(Crop(to, {moves.tl() - cv::Point(1, 1), padded.size() + table}));
  cv::Mat1s costs(static_cast<int>(places.size()), table.area());
  cv::Mat1s parts(4, table.area());
  Cost* left = parts[0];
  Cost* middle = parts[1];
  Cost* right = parts[2];
  Cost* start = parts[3];
  std::optional<cv::Point> started;
  for (int i = 0; i < costs.rows; ++i) {
    const cv::Point at = places[i];
    const cv::Point likeliest =
        expected.empty() ? cv::Point(table / 2)
                         : cv::Point(cv::Point2f(expected(at))) - moves.tl();
    if (started != likeliest) {
      StartTable(table, likeliest,
                 expected.empty() ? kTravelCost : kSurpriseCost, start);
      started = likeliest;
    }
    if (i > 0 && places[i - 1] + cv::Point(kStride, 0) == at) {
      std::swap(left, right);
    } else {
      MatchColumn(padded, channels, at, table, left);
    }
    MatchColumn(padded, channels, at + cv::Point(1, 0), table, middle);
    MatchColumn(padded, channels, at + cv::Point(2, 0), table, right);
    Cost* __restrict sum = costs[i];
    for (int move = 0; move < table.area(); ++move) {
      sum[move] = start[move] + left[move] + middle[move] + right[move];
    }
  }
  return costs;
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

// Makes a place's `total` from `so_far` and what two neighbours say, and leaves
// in `above` what the place says to the next ones. `work` is two padded tables.
void PassOn(const Cost* costs, const Cost* beside, Cost* above,
            const Cost* so_far, Cost* total, cv::Size table,
            std::array<Cost*, 2> work) {
  const Lanes d;
  const int count = table.area();
  auto least = hn::Set(d, INT16_MAX);
  for (int i = 0; i < count; i += hn::Lanes(d)) {
    const auto heard = hn::ShiftRight<1>(
        hn::Add(hn::LoadU(d, beside + i), hn::LoadU(d, above + i)));
    hn::StoreU(hn::Add(hn::LoadU(d, so_far + i), heard), d, total + i);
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
           cv::Point way, const cv::Mat1s& so_far, cv::Mat1s& totals) {
  const int padding = 2 * table.width;
  cv::Mat1s work(2, table.area() + 2 * padding, INT16_MAX / 2);
  cv::Mat1s said(places.cols + 1, table.area(), Cost{0});
  std::vector<bool> spoke(places.cols);
  for (int row = 0; row < places.rows; ++row) {
    for (int column = 0; column < places.cols; ++column) {
      const int place = places(way.y > 0 ? row : places.rows - 1 - row,
                               way.x > 0 ? column : places.cols - 1 - column);
      if (place >= 0) {
        PassOn(costs[place], said[column], said[column + 1], so_far[place],
               totals[place], table, {work[0] + padding, work[1] + padding});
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

}  // namespace

Flow SearchPlaces(const cv::Mat4b& from, const cv::Mat4b& to, cv::Rect moves,
                  const Flow& expected) {
  const cv::Size table(cv::alignSize(moves.width, kMostLanes), moves.height);
  const cv::Point first = moves.tl() - cv::Point((table - moves.size()) / 2);

  cv::Mat1i places((from.size() + cv::Size(1, 1)) / kStride, -1);
  std::vector<cv::Point> painted;
  for (int y = 0; y < from.rows; y += kStride) {
    for (int x = 0; x < from.cols; x += kStride) {
      if (from(y, x)[kAlpha] < kVisibleAlpha) continue;
      places(y / kStride, x / kStride) = static_cast<int>(painted.size());
      painted.emplace_back(x, y);
    }
  }
  const cv::Mat1s costs =
      MatchPlaces(from, to, painted, {first, table}, expected);
  cv::Mat1s totals(costs.size());
  Sweep(places, costs, table, {1, 1}, costs, totals);
  for (const cv::Point way : {cv::Point(-1, 1), {1, -1}, {-1, -1}}) {
    Sweep(places, costs, table, way, totals, totals);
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
