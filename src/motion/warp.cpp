#include "motion/warp.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

constexpr float kUnseenMove = 1.0F / 128;  // Pixels.
constexpr int kMostIterations = 48;

bool IsUnseen(cv::Vec2f move) {
  return std::abs(move[0]) < kUnseenMove && std::abs(move[1]) < kUnseenMove;
}

// Calls tap(pixel, share) for the four pixels round `at`.
template <class Tap>
void ForEachTap(cv::Vec2f at, const Tap& tap) {
  const cv::Point corner(cvFloor(at[0]), cvFloor(at[1]));
  const float right = at[0] - static_cast<float>(corner.x);
  const float down = at[1] - static_cast<float>(corner.y);
  tap(corner, (1 - right) * (1 - down));
  tap(corner + cv::Point(1, 0), right * (1 - down));
  tap(corner + cv::Point(0, 1), (1 - right) * down);
  tap(corner + cv::Point(1, 1), right * down);
}

cv::Point Nearest(cv::Point at, cv::Size within) {
  return {std::clamp(at.x, 0, within.width - 1),
          std::clamp(at.y, 0, within.height - 1)};
}

// The move that ends at `to`. A field that does not fold is a contraction, so
// guessing again from each guess's start converges.
cv::Vec2f MoveEndingAt(const cv::Mat2f& moves, cv::Vec2f to, cv::Vec2f move) {
  const cv::Size size(moves.cols, moves.rows);
  for (int i = 0; i < kMostIterations; ++i) {
    cv::Vec2f next;
    ForEachTap(to - move, [&](cv::Point at, float share) {
      next += moves(Nearest(at, size)) * share;
    });
    if (IsUnseen(next - move)) return next;
    move = next;
  }
  return move;
}

cv::Vec4f Weighted(const cv::Vec4b& pixel) {
  return cv::Vec4f(pixel[0], pixel[1], pixel[2], 1) * (pixel[kAlpha] / 255.0F);
}

cv::Vec4b Straight(cv::Vec4f sum) {
  const int alpha = cvRound(255 * sum[kAlpha]);
  if (alpha == 0) return {};
  cv::Vec4b pixel = sum / sum[kAlpha];
  pixel[kAlpha] = cv::saturate_cast<std::uint8_t>(alpha);
  return pixel;
}

class Sampler {
 public:
  Sampler(const Picture& picture, const MoveField& field, PixelGrid grid)
      : picture_(picture),
        field_(field),
        grid_(grid),
        whole_({}, picture.size()) {}

  // `at` is in the picture. `guess` is the move that ended on its neighbour.
  cv::Vec4b At(cv::Point at, cv::Vec2f& guess) const {
    const cv::Vec4b own = picture_(at);
    const cv::Point seat = SeatOf(at) - field_.box.tl();
    guess = MoveEndingAt(field_.moves, cv::Vec2i(seat), guess);
    cv::Vec2f move = guess;
    if (grid_.block > 0) move = cv::Vec2i(move / grid_.block) * grid_.block;
    const bool beneath = !Travels(at);
    cv::Vec4f sum;
    ForEachTap(cv::Vec2f(cv::Vec2i(at)) - move,
               [&](cv::Point from, float share) {
                 if (whole_.contains(from) && (!beneath || Travels(from))) {
                   sum += Weighted(picture_(from)) * share;
                 }
               });
    if (sum[kAlpha] == 0 && (beneath || own[kAlpha] == 0)) return own;
    return Straight(beneath ? sum + Weighted(own) * (1 - sum[kAlpha]) : sum);
  }

 private:
  [[nodiscard]] bool Travels(cv::Point at) const {
    return field_.layer.empty() ||
           (field_.box.contains(at) && field_.layer(at - field_.box.tl()) != 0);
  }

  // The middle of its block, whose pixels all take one move.
  [[nodiscard]] cv::Point SeatOf(cv::Point at) const {
    const int block = grid_.block;
    if (block <= 1) return at;
    const auto seat = [&](int place, int origin) {
      return place - ((place - origin) % block + block) % block + block / 2;
    };
    return {seat(at.x, grid_.origin.x), seat(at.y, grid_.origin.y)};
  }

  const Picture& picture_;
  const MoveField& field_;
  PixelGrid grid_;
  cv::Rect whole_;
};

// Calls visit(across, down) with the change in the move at each pixel.
template <class Visit>
void ForEachSlope(const cv::Mat2f& moves, const Visit& visit) {
  for (int y = 0; y + 1 < moves.rows; ++y) {
    for (int x = 0; x + 1 < moves.cols; ++x) {
      visit(moves(y, x + 1) - moves(y, x), moves(y + 1, x) - moves(y, x));
    }
  }
}

// At each pixel, the least of `squares` at any row plus the squared distance to
// that row, in units of `rim`.
cv::Mat1f SpreadDown(const cv::Mat1f& squares, double rim) {
  cv::Mat1f least = squares.clone();
  const int rows = squares.rows;
  for (int step = 1; step < std::min<double>(rim, rows); ++step) {
    const cv::Mat1f further = squares + std::pow(step / rim, 2);
    cv::Mat above = least.rowRange(0, rows - step);
    cv::Mat below = least.rowRange(step, rows);
    cv::min(above, cv::Mat(further.rowRange(step, rows)), above);
    cv::min(below, cv::Mat(further.rowRange(0, rows - step)), below);
  }
  return least;
}

}  // namespace

Picture Warp(const Picture& picture, const MoveField& field, PixelGrid grid) {
  Picture warped = picture.clone();
  const Sampler sampler(picture, field, grid);
  for (int y = 0; y < field.box.height; ++y) {
    cv::Vec2f guess;
    for (int x = 0; x < field.box.width; ++x) {
      if (IsUnseen(field.moves(y, x))) continue;
      const cv::Point at = field.box.tl() + cv::Point(x, y);
      warped(at) = sampler.At(at, guess);
    }
  }
  return warped;
}

double LeastArea(const MoveField& field) {
  float least = 1;
  ForEachSlope(field.moves, [&](cv::Vec2f across, cv::Vec2f down) {
    least = std::min(least, AreaKept(across, down));
  });
  return least;
}

double Strain(const MoveField& field) {
  float most = 0;
  ForEachSlope(field.moves, [&](cv::Vec2f across, cv::Vec2f down) {
    most = std::max({most, across.dot(across), down.dot(down)});
  });
  return std::sqrt(most);
}

float Falloff(double t) {
  if (t <= 0 || t >= 1) return t <= 0 ? 1 : 0;
  return static_cast<float>(1 + std::cos(CV_PI * t)) / 2;
}

cv::Mat1f RimWeight(const Mask& anchors, cv::Size2d rim) {
  cv::Mat1f weights(anchors.size(), 1.0F);
  weights.setTo(0, anchors);
  weights = SpreadDown(SpreadDown(weights.t(), rim.width).t(), rim.height);
  for (float& weight : weights) weight = 1 - Falloff(std::sqrt(weight));
  return weights;
}

cv::Mat2f Times(const cv::Mat1f& weights, cv::Point2d offset) {
  cv::Mat2f moves;
  cv::merge(std::vector<cv::Mat>{weights * offset.x, weights * offset.y},
            moves);
  return moves;
}

}  // namespace gambol
