#include "motion/warp.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <opencv2/imgproc.hpp>
#include <span>
#include <vector>

#include "image/pieces.h"

namespace gambol {
namespace {

constexpr float kUnseenMove = 1.0F / 128;  // Pixels.
constexpr int kMostIterations = 48;

bool IsUnseen(cv::Vec2f move) {
  return std::abs(move[0]) < kUnseenMove && std::abs(move[1]) < kUnseenMove;
}

// Four numbers that one instruction works on.
using Quad [[gnu::vector_size(16)]] = float;

// Where a place lies among the four pixels round it.
struct Taps {
  explicit Taps(cv::Vec2f at)
      : corner(cvFloor(at[0]), cvFloor(at[1])),
        right(at[0] - static_cast<float>(corner.x)),
        down(at[1] - static_cast<float>(corner.y)) {}

  // Mixes value(pixel) over the four.
  template <class Value>
  [[gnu::always_inline]] Quad Mix(const Value& value) const {
    const auto along = [&](cv::Point left) {
      const Quad first = value(left);
      return first + (value(left + cv::Point(1, 0)) - first) * right;
    };
    const Quad top = along(corner);
    return top + (along(corner + cv::Point(0, 1)) - top) * down;
  }

  // Whether all four are in a picture of that size.
  [[nodiscard]] bool Within(int columns, int rows) const {
    return corner.x >= 0 && corner.y >= 0 && corner.x + 1 < columns &&
           corner.y + 1 < rows;
  }

  cv::Point corner;
  float right;
  float down;
};

cv::Vec2f MoveAt(const cv::Mat2f& moves, cv::Vec2f place) {
  const Taps taps(place);
  const auto inside = [&](cv::Point at) {
    return Quad{moves(at)[0], moves(at)[1]};
  };
  const Quad move =
      taps.Within(moves.cols, moves.rows)
          ? taps.Mix(inside)
          : taps.Mix([&](cv::Point at) {
              return inside({std::clamp(at.x, 0, moves.cols - 1),
                             std::clamp(at.y, 0, moves.rows - 1)});
            });
  return {move[0], move[1]};
}

// The move that ends at `to`. A field that does not fold is a contraction, so
// guessing again from each guess's start converges.
cv::Vec2f MoveEndingAt(const cv::Mat2f& moves, cv::Vec2f to, cv::Vec2f move) {
  for (int i = 0; i < kMostIterations; ++i) {
    const cv::Vec2f next = MoveAt(moves, to - move);
    if (IsUnseen(next - move)) return next;
    move = next;
  }
  return move;
}

// Colour times alpha, and alpha; both from 0 to 255 times 255.
Quad Weighted(const cv::Vec4b& pixel) {
  using Bytes [[gnu::vector_size(4)]] = std::uint8_t;
  Quad colour = __builtin_convertvector(std::bit_cast<Bytes>(pixel.val), Quad);
  const float alpha = colour[kAlpha];
  colour[kAlpha] = 255;
  return colour * alpha;
}

cv::Vec4b Straight(Quad sum) {
  const auto alpha = static_cast<std::uint8_t>(cvRound(sum[kAlpha] / 255));
  if (alpha == 0) return {};
  const Quad colour = sum * (255 / sum[kAlpha]) + 0.5F;
  return {static_cast<std::uint8_t>(colour[0]),
          static_cast<std::uint8_t>(colour[1]),
          static_cast<std::uint8_t>(colour[2]), alpha};
}

class Sampler {
 public:
  Sampler(const Picture& picture, const MoveField& field, PixelGrid grid)
      : picture_(picture),
        field_(field),
        grid_(grid),
        whole_({}, picture.size()) {}

  // `at` is in the picture. `guess` becomes the move that ends there.
  cv::Vec4b At(cv::Point at, cv::Vec2f& guess) const {
    const cv::Vec4b own = picture_(at);
    const cv::Point seat = SeatOf(at) - field_.box.tl();
    guess = MoveEndingAt(field_.moves, cv::Vec2i(seat), guess);
    cv::Vec2f move = guess;
    if (grid_.block > 0) move = cv::Vec2i(move / grid_.block) * grid_.block;
    const bool beneath = !Travels(at);
    const Taps taps(cv::Vec2f(cv::Vec2i(at)) - move);
    const bool plain = !beneath && taps.Within(whole_.width, whole_.height);
    if (plain && AllAre(own, taps)) return own;
    const Quad sum =
        plain
            ? taps.Mix([&](cv::Point from) { return Weighted(picture_(from)); })
            : taps.Mix([&](cv::Point from) {
                const bool comes =
                    whole_.contains(from) && (!beneath || Travels(from));
                return comes ? Weighted(picture_(from)) : Quad{};
              });
    if (sum[kAlpha] == 0 && (beneath || own[kAlpha] == 0)) return own;
    if (!beneath) return Straight(sum);
    return Straight(sum + Weighted(own) * (1 - sum[kAlpha] / (255 * 255)));
  }

 private:
  // As they mostly are, in flat paint and in the clear.
  [[nodiscard]] bool AllAre(cv::Vec4b pixel, const Taps& taps) const {
    const std::uint64_t twice =
        std::bit_cast<std::uint32_t>(pixel.val) * 0x1'0000'0001ULL;
    const auto pair_in = [&](int y) {
      std::uint64_t pair = 0;
      std::memcpy(&pair, picture_.ptr(y, taps.corner.x), sizeof(pair));
      return pair;
    };
    return pair_in(taps.corner.y) == twice &&
           pair_in(taps.corner.y + 1) == twice;
  }

  [[nodiscard]] bool Travels(cv::Point at) const {
    return field_.layer.data == nullptr ||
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

// The greatest measure(across, down) of the change in the move at any pixel.
// It is never under 0; such floats are in the order of their bits, and a loop
// that compares those is vectorised.
template <class Measure>
float MostOverSlopes(const cv::Mat2f& moves, const Measure& measure) {
  std::int32_t most = 0;
  for (int y = 0; y + 1 < moves.rows; ++y) {
    const cv::Vec2f* row = moves[y];
    const cv::Vec2f* below = moves[y + 1];
    for (int x = 0; x + 1 < moves.cols; ++x) {
      const cv::Vec2f across(row[x + 1][0] - row[x][0],
                             row[x + 1][1] - row[x][1]);
      const cv::Vec2f down(below[x][0] - row[x][0], below[x][1] - row[x][1]);
      most = std::max(most, std::bit_cast<std::int32_t>(measure(across, down)));
    }
  }
  return std::bit_cast<float>(most);
}

// At each pixel, the least of `squares` at any row plus the squared distance to
// that row, in units of `rim`. None is over 1.
cv::Mat1f SpreadDown(const cv::Mat1f& squares, double rim) {
  cv::Mat1f least = squares.clone();
  const int reach = cvCeil(std::min<double>(rim, squares.rows)) - 1;
  const int width = squares.cols;
  for (int y = 0; y < squares.rows; ++y) {
    const float* from = squares[y];
    if (*std::min_element(from, from + width) >= 1) continue;
    for (int other = std::max(y - reach, 0);
         other <= std::min(y + reach, squares.rows - 1); ++other) {
      const auto further =
          static_cast<float>(other == y ? 0 : std::pow((other - y) / rim, 2));
      float* to = least[other];
      for (int x = 0; x < width; ++x) {
        to[x] = std::min(to[x], from[x] + further);
      }
    }
  }
  return least;
}

}  // namespace

Picture Warp(const Picture& picture, const MoveField& field, PixelGrid grid) {
  Picture warped = picture.clone();
  const Sampler sampler(picture, field, grid);
  // By how much the move that ended on the pixel above differed from that
  // pixel's own. It hardly changes, so the first guess is nearly always right.
  std::vector<cv::Vec2f> lags(field.box.width);
  for (int y = 0; y < field.box.height; ++y) {
    const cv::Vec2f* moves = field.moves[y];
    for (int x = 0; x < field.box.width; ++x) {
      if (IsUnseen(moves[x])) continue;
      const cv::Point at = field.box.tl() + cv::Point(x, y);
      cv::Vec2f guess = moves[x] + lags[x];
      warped(at) = sampler.At(at, guess);
      lags[x] = guess - moves[x];
    }
  }
  return warped;
}

double LeastArea(const MoveField& field) {
  return 1 - MostOverSlopes(field.moves, [](cv::Vec2f across, cv::Vec2f down) {
           return std::max(0.0F, 1 - AreaKept(across, down));
         });
}

double Strain(const MoveField& field) {
  return std::sqrt(
      MostOverSlopes(field.moves, [](cv::Vec2f across, cv::Vec2f down) {
        return std::max(across.dot(across), down.dot(down));
      }));
}

float Falloff(double t) {
  if (t <= 0 || t >= 1) return t <= 0 ? 1 : 0;
  return static_cast<float>(1 + std::cos(CV_PI * t)) / 2;
}

cv::Mat1f RimWeight(const Mask& anchors, cv::Size2d rim) {
  cv::Mat1f weights(anchors.size(), 1.0F);
  const double reach = std::min<double>(std::max(rim.width, rim.height),
                                        anchors.cols + anchors.rows);
  const cv::Rect near = BoxWithMargin(anchors != 0, cvCeil(reach));
  if (near.empty()) return weights;
  weights(near).setTo(0, anchors(near));
  cv::Mat1f eased =
      SpreadDown(SpreadDown(weights(near).t(), rim.width).t(), rim.height);
  for (float& weight : std::span(eased[0], eased.total())) {
    if (weight < 1) weight = 1 - Falloff(std::sqrt(weight));
  }
  eased.copyTo(weights(near));
  return weights;
}

cv::Mat2f Times(const cv::Mat1f& weights, cv::Point2d offset) {
  const cv::Vec2f move = cv::Point2f(offset);
  cv::Mat2f moves(weights.size());
  for (int y = 0; y < weights.rows; ++y) {
    std::transform(weights[y], weights[y] + weights.cols, moves[y],
                   [move](float weight) { return move * weight; });
  }
  return moves;
}

}  // namespace gambol
