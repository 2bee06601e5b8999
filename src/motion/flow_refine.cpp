#include "motion/flow_refine.h"

#include <array>
#include <cstdint>
#include <vector>

#include "image/pieces.h"
#include "motion/flow_snap.h"
#include "motion/pull_back.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "motion/flow_refine.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

constexpr float kSmoothness = 0.6F;
constexpr float kFaintSlope = 12;  // Levels a pixel; less may be noise.
// Pixels. Errors and bends up to the first count by their squares, and past the
// second they are taken for hidden paint and for a limb's edge.
constexpr float kSmallError = 0.3F;
constexpr float kGrossError = 3;
constexpr float kSmallBend = 0.2F;
constexpr float kGrossBend = 2;
constexpr int kSweeps = 5;
constexpr float kOverRelaxation = 1.7F;

constexpr int kMostLanes = 8;
using Floats = hn::CappedTag<float, kMostLanes>;
using Values = hn::Vec<Floats>;
constexpr Floats kFloats;
constexpr hn::RebindToSigned<Floats> kIntegers;
using Stored = std::array<float, kMostLanes>;

// Planes are kept as the two colours of a chessboard, one after the other. A
// pixel's four neighbours are all of the other colour, so a vector of pixels
// can be updated at once.
class Chessboard {
 public:
  explicit Chessboard(cv::Size size)
      : pitch_(size.width / 2 + 2 + kMostLanes), half_(pitch_ * size.height) {}

  [[nodiscard]] int size() const { return 2 * half_; }

  [[nodiscard]] int IndexOf(int x, int y) const {
    return ((x + y) & 1) * half_ + y * pitch_ + (x >> 1);
  }

  void Deal(const cv::Mat4b& pixels, std::vector<std::int32_t>& plane) const {
    plane.resize(size());
    for (int y = 0; y < pixels.rows; ++y) {
      const auto* row = pixels.ptr<std::int32_t>(y);
      std::int32_t* __restrict even = &plane[IndexOf(0, y)];
      std::int32_t* __restrict odd = &plane[IndexOf(1, y)];
      const int pairs = pixels.cols / 2;
      for (int pair = 0; pair < pairs; ++pair) {
        even[pair] = row[2 * pair];
        odd[pair] = row[2 * pair + 1];
      }
      if (pixels.cols % 2 == 1) even[pairs] = row[2 * pairs];
    }
  }

 private:
  int pitch_;
  int half_;
};

// A vector of pixels of one colour, each in terms of its neighbours.
struct Equations {
  int at;
  std::array<int, 4> sides;  // Left, right, up, down.
  std::array<Stored, 4> ties;
  std::array<Stored, 2> constant;
  std::array<Stored, 3> inverse;  // Of a symmetric matrix: xx, xy, yy.
};

struct Problem {
  std::vector<std::int32_t> from;
  std::vector<std::int32_t> pulled;
  std::vector<float> inside;  // 1 or 0.
  std::array<std::vector<float>, 2> flow;
  std::vector<Equations> equations;  // One colour, then the other.
};

HWY_INLINE Values Each(float value) { return hn::Set(kFloats, value); }
HWY_INLINE Values At(const float* values) { return hn::LoadU(kFloats, values); }
HWY_INLINE void Put(Values values, float* at) {
  hn::StoreU(values, kFloats, at);
}

HWY_INLINE Values RobustWeight(Values squared, float small, float gross) {
  return hn::Div(
      Each(1),
      hn::Mul(hn::Sqrt(hn::Add(squared, Each(small * small))),
              hn::MulAdd(squared, Each(1 / (gross * gross)), Each(1))));
}

HWY_INLINE void Linearise(const Problem& problem, Equations& equations) {
  const int at = equations.at;
  const std::array<int, 4> sides = equations.sides;
  Values xx = Each(0), xy = xx, yy = xx, xt = xx, yt = xx, tt = xx;
  for (int shift = 0; shift < 32; shift += 8) {
    const auto level = [&](const std::vector<std::int32_t>& plane,
                           int index) HWY_ATTR {
      return hn::And(
          hn::ShiftRightSame(hn::LoadU(kIntegers, &plane[index]), shift),
          hn::Set(kIntegers, 255));
    };
    const auto both = [&](int side) HWY_ATTR {
      return hn::Add(level(problem.from, sides[side]),
                     level(problem.pulled, sides[side]));
    };
    const Values across = hn::ConvertTo(kFloats, hn::Sub(both(1), both(0)));
    const Values down = hn::ConvertTo(kFloats, hn::Sub(both(3), both(2)));
    const Values change = hn::ConvertTo(
        kFloats, hn::ShiftLeft<2>(hn::Sub(level(problem.pulled, at),
                                          level(problem.from, at))));
    xx = hn::MulAdd(across, across, xx);
    xy = hn::MulAdd(across, down, xy);
    yy = hn::MulAdd(down, down, yy);
    xt = hn::MulAdd(across, change, xt);
    yt = hn::MulAdd(down, change, yt);
    tt = hn::MulAdd(change, change, tt);
  }
  const Values norm = hn::Div(
      Each(1), hn::Add(hn::Add(xx, yy), Each(16 * kFaintSlope * kFaintSlope)));
  const Values weight =
      hn::Mul(norm, RobustWeight(hn::Mul(norm, tt), kSmallError, kGrossError));

  const Values u = At(&problem.flow[0][at]);
  const Values v = At(&problem.flow[1][at]);
  Values tied = Each(1e-3F);  // A lone pixel keeps its vector.
  Put(hn::MulAdd(weight, hn::MulAdd(xx, u, hn::MulSub(xy, v, xt)),
                 hn::Mul(tied, u)),
      equations.constant[0].data());
  Put(hn::MulAdd(weight, hn::MulAdd(xy, u, hn::MulSub(yy, v, yt)),
                 hn::Mul(tied, v)),
      equations.constant[1].data());
  for (int side = 0; side < 4; ++side) {
    const Values bend_u = hn::Sub(At(&problem.flow[0][sides[side]]), u);
    const Values bend_v = hn::Sub(At(&problem.flow[1][sides[side]]), v);
    const Values tie = hn::Mul(
        hn::Mul(At(&problem.inside[sides[side]]), Each(kSmoothness)),
        RobustWeight(hn::MulAdd(bend_u, bend_u, hn::Mul(bend_v, bend_v)),
                     kSmallBend, kGrossBend));
    Put(tie, equations.ties[side].data());
    tied = hn::Add(tied, tie);
  }
  xx = hn::MulAdd(weight, xx, tied);
  xy = hn::Mul(weight, xy);
  yy = hn::MulAdd(weight, yy, tied);
  const Values scale = hn::Div(Each(1), hn::MulSub(xx, yy, hn::Mul(xy, xy)));
  Put(hn::Mul(yy, scale), equations.inverse[0].data());
  Put(hn::Mul(hn::Neg(xy), scale), equations.inverse[1].data());
  Put(hn::Mul(xx, scale), equations.inverse[2].data());
}

HWY_INLINE void Relax(Problem& problem) {
  const std::array flow = {problem.flow[0].data(), problem.flow[1].data()};
  for (const Equations& equations : problem.equations) {
    const auto pull = [&](int axis) HWY_ATTR {
      Values sum = At(equations.constant[axis].data());
      for (int side = 0; side < 4; ++side) {
        sum = hn::MulAdd(At(equations.ties[side].data()),
                         At(flow[axis] + equations.sides[side]), sum);
      }
      return sum;
    };
    const Values x = pull(0);
    const Values y = pull(1);
    const auto inside = hn::Gt(At(&problem.inside[equations.at]), Each(0));
    for (int axis = 0; axis < 2; ++axis) {
      const Values solved =
          hn::MulAdd(At(equations.inverse[axis].data()), x,
                     hn::Mul(At(equations.inverse[axis + 1].data()), y));
      const Values now = At(flow[axis] + equations.at);
      Put(hn::IfThenElse(
              inside,
              hn::MulAdd(hn::Sub(solved, now), Each(kOverRelaxation), now),
              now),
          flow[axis] + equations.at);
    }
  }
}

// Vectors that hold each pixel of the runs once.
std::vector<Equations> Covering(const std::vector<PixelRun>& runs,
                                const Chessboard& board) {
  std::vector<Equations> all;
  const int lanes = static_cast<int>(hn::Lanes(kFloats));
  std::size_t most = 0;
  for (const PixelRun& run : runs) most += (run.end - run.begin) / lanes + 2;
  all.reserve(most);
  for (const int colour : {0, 1}) {
    int covered = 0;  // The index after the last vector.
    for (const auto [y, begin, end] : runs) {
      for (int x = begin + (begin + y + colour) % 2; x < end; x += 2) {
        if (board.IndexOf(x, y) < covered) continue;
        covered = board.IndexOf(x, y) + lanes;
        all.push_back(
            {.at = board.IndexOf(x, y),
             .sides = {board.IndexOf(x - 1, y), board.IndexOf(x + 1, y),
                       board.IndexOf(x, y - 1), board.IndexOf(x, y + 1)}});
      }
    }
  }
  return all;
}

}  // namespace

void RefineWithin(const Piece& domain, const Premultiplied& from,
                  const Premultiplied& to, int rounds, Flow& flow) {
  const Chessboard board(flow.size());
  const std::vector<float> zeros(board.size());
  Problem problem{.inside = zeros,
                  .flow = {zeros, zeros},
                  .equations = Covering(domain.runs, board)};
  board.Deal(from.pixels, problem.from);
  domain.ForEach([&](cv::Point at) HWY_ATTR {
    const int index = board.IndexOf(at.x, at.y);
    problem.inside[index] = 1;
    for (const int axis : {0, 1}) problem.flow[axis][index] = flow(at)[axis];
  });
  for (int round = 0; round < rounds; ++round) {
    board.Deal(PulledBack(to, flow).pixels, problem.pulled);
    for (Equations& equations : problem.equations) {
      Linearise(problem, equations);
    }
    for (int sweep = 0; sweep < kSweeps; ++sweep) Relax(problem);
    domain.ForEach([&](cv::Point at) HWY_ATTR {
      const int index = board.IndexOf(at.x, at.y);
      flow(at) = {problem.flow[0][index], problem.flow[1][index]};
    });
  }
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(RefineWithin);

void RefineFlow(const Premultiplied& from, const Premultiplied& to, int rounds,
                Flow& flow) {
  const Mask domain = FlowDomain(from);
  HWY_DYNAMIC_DISPATCH(RefineWithin)({.runs = FindRuns(domain)}, from, to,
                                     rounds, flow);
  FillFromNearest(flow, domain);
}

}  // namespace gambol
#endif
