#include "motion/flow_refine.h"

#include <array>
#include <cmath>
#include <vector>

#include "image/pieces.h"

namespace gambol {
namespace {

// Pixels. Vectors further apart than this are different motions.
constexpr float kOtherMotion = 3;
constexpr int kSnapReach = 3;       // Pixels; the blur of a coarser level.
constexpr int kSnapMismatch = 150;  // Levels; a hidden pixel counts no more.
constexpr float kSnapGain = 0.8F;   // Of the cost that a new vector replaces.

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

int PatchCost(const cv::Mat4b& from, const cv::Mat4b& to, cv::Point at,
              const cv::Vec2f& move) {
  const cv::Point there(std::clamp(at.x + cvRound(move[0]), 1, to.cols - 2),
                        std::clamp(at.y + cvRound(move[1]), 1, to.rows - 2));
  int cost = 0;
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      const cv::Vec4b& a = from(at.y + y, at.x + x);
      const cv::Vec4b& b = to(there.y + y, there.x + x);
      cost += std::min(Unlikeness(a, b), kSnapMismatch) +
              std::max(a[kAlpha] - b[kAlpha], 0) / 2;
    }
  }
  return cost;
}

// The paint and a pixel round it, short of the frame's border.
Mask Domain(const Premultiplied& frame) {
  const Mask grown = GrownAtSides(Silhouette(frame.pixels, kVisibleAlpha));
  Mask domain = Mask::zeros(grown.size());
  if (std::min(grown.cols, grown.rows) < 3) return domain;
  const cv::Rect inner(1, 1, grown.cols - 2, grown.rows - 2);
  grown(inner).copyTo(domain(inner));
  return domain;
}

float RobustWeight(float squared, float small, float gross) {
  return 1 /
         (std::sqrt(squared + small * small) * (1 + squared / (gross * gross)));
}

// One pixel's vector in terms of its four neighbours'.
struct Equation {
  cv::Vec2f* vector;
  std::array<float, 4> ties;  // Left, right, up, down.
  cv::Vec2f constant;
  cv::Vec3f inverse;  // Of a symmetric matrix: xx, xy, yy.
};

Equation Linearise(const cv::Mat4b& from, const cv::Mat4b& pulled,
                   const Mask& domain, cv::Point at, Flow& flow) {
  const cv::Vec4b* a = &from(at);
  const cv::Vec4b* b = &pulled(at);
  const int row = from.cols;
  std::array<int, 6> sums{};
  auto& [xx, xy, yy, xt, yt, tt] = sums;
  for (int c = 0; c < 4; ++c) {
    const int across = a[1][c] - a[-1][c] + b[1][c] - b[-1][c];
    const int down = a[row][c] - a[-row][c] + b[row][c] - b[-row][c];
    const int change = 4 * (b[0][c] - a[0][c]);
    xx += across * across;
    xy += across * down;
    yy += down * down;
    xt += across * change;
    yt += down * change;
    tt += change * change;
  }
  const float norm = 1 / (xx + yy + 16 * kFaintSlope * kFaintSlope);
  const float weight = norm * RobustWeight(norm * tt, kSmallError, kGrossError);

  Equation equation{.vector = &flow(at)};
  const cv::Vec2f now = *equation.vector;
  float tied = 1e-3F;  // A lone pixel keeps its vector.
  equation.constant = {
      weight * (xx * now[0] + xy * now[1] - xt) + tied * now[0],
      weight * (xy * now[0] + yy * now[1] - yt) + tied * now[1]};
  for (int side = 0; const int offset : {-1, 1, -row, row}) {
    const cv::Vec2f bend = equation.vector[offset] - now;
    const float tie = (&domain(at))[offset] == 0
                          ? 0
                          : kSmoothness * RobustWeight(bend.dot(bend),
                                                       kSmallBend, kGrossBend);
    equation.ties[side++] = tie;
    tied += tie;
  }
  const cv::Vec3f matrix(weight * xx + tied, weight * xy, weight * yy + tied);
  equation.inverse = cv::Vec3f(matrix[2], -matrix[1], matrix[0]) /
                     (matrix[0] * matrix[2] - matrix[1] * matrix[1]);
  return equation;
}

void Relax(const std::vector<Equation>& equations, int row) {
  for (const auto& [vector, ties, constant, inverse] : equations) {
    const auto pull = [&](int axis) {
      return constant[axis] + ties[0] * vector[-1][axis] +
             ties[1] * vector[1][axis] + ties[2] * vector[-row][axis] +
             ties[3] * vector[row][axis];
    };
    const float x = pull(0);
    const float y = pull(1);
    cv::Vec2f& now = *vector;
    now[0] += kOverRelaxation * (inverse[0] * x + inverse[1] * y - now[0]);
    now[1] += kOverRelaxation * (inverse[1] * x + inverse[2] * y - now[1]);
  }
}

}  // namespace

void SnapFlow(const Premultiplied& from, const Premultiplied& to, Flow& flow) {
  const Flow given = flow.clone();
  const cv::Rect all({0, 0}, flow.size());
  ForEachInside(Domain(from), [&](cv::Point at) {
    float best = -1;
    for (const cv::Point way : {cv::Point(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
      const cv::Point beside = at + way * kSnapReach;
      if (!all.contains(beside)) continue;
      if (AreOneMotion(given(beside), given(at), kOtherMotion)) continue;
      if (best < 0) {
        best = kSnapGain * PatchCost(from.pixels, to.pixels, at, given(at));
      }
      const float cost = PatchCost(from.pixels, to.pixels, at, given(beside));
      if (cost < best) {
        best = cost;
        flow(at) = given(beside);
      }
    }
  });
}

void RefineFlow(const Premultiplied& from, const Premultiplied& to, int rounds,
                Flow& flow) {
  const cv::Mat4b first = from.pixels.clone();  // Its rows must be adjacent.
  const Mask domain = Domain(from);
  const Piece inside{.runs = FindRuns(domain)};
  // The two colours of a chessboard: no pixel waits for the one before it.
  std::array<std::vector<Equation>, 2> equations;
  for (int round = 0; round < rounds; ++round) {
    const cv::Mat4b pulled = PulledBack(to, flow).pixels;
    for (auto& colour : equations) colour.clear();
    inside.ForEach([&](cv::Point at) {
      equations[(at.x + at.y) % 2].push_back(
          Linearise(first, pulled, domain, at, flow));
    });
    for (int sweep = 0; sweep < 2 * kSweeps; ++sweep) {
      Relax(equations[sweep % 2], flow.cols);
    }
  }
  FillFromNearest(flow, domain);
}

}  // namespace gambol
