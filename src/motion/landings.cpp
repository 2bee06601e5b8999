#include "motion/landings.h"

#include "motion/statistics.h"

namespace gambol {
namespace {

// Of the ground's speed: a foot that moves over it more slowly is down.
constexpr double kWalkingSlip = 0.5;
constexpr double kRunningSlip = 0.3;
constexpr double kFallWeight = 1;
// Of the paint that is lost on the way, the least that must be seen to land.
constexpr double kLeastSeen = 0.1;

bool Turns(const std::vector<cv::Point2d>& moves) {
  return !moves.empty() && moves.back().x < 0;
}

// The moves of planted paint from one drawing to the next, onward (`way` is 1)
// or into the past (-1), until it is lost or has turned to gain on the body.
// They are in the ground's slides, with y across its line.
std::vector<cv::Point2d> Retreat(const LegFlow& legs, const GroundSlide& ground,
                                 Planted paint, int way) {
  const cv::Point2d slide = ground.slide;
  std::vector<cv::Point2d> moves;
  while (std::ssize(moves) < legs.drawings() && !Turns(moves)) {
    const auto move = legs.Move(paint.drawing, paint.at, way);
    if (!move) break;
    paint = {paint.drawing + way, paint.at + *move};
    const double along = move->x / slide.x;
    moves.emplace_back(way * along,
                       way * (move->y - along * slide.y) / std::abs(slide.x));
  }
  return moves;
}

// For how many drawings paint has been down, by its moves into the past. None
// if it is lost while it is still down.
std::optional<double> TimeDown(const std::vector<cv::Point2d>& moves,
                               bool flies) {
  const double most = flies ? kRunningSlip : kWalkingSlip;
  const auto slip = [&](int ago) {
    if (ago < 0) return 0.0;
    return 1 - moves[ago].x +
           (flies ? kFallWeight * std::max(moves[ago].y, 0.0) : 0);
  };
  int ago = static_cast<int>(moves.size());
  while (slip(ago - 1) > most) --ago;
  if (ago == std::ssize(moves)) return std::nullopt;
  return ago - 0.5 + (most - slip(ago - 1)) / (slip(ago) - slip(ago - 1));
}

}  // namespace

std::vector<double> FindLandings(const LegFlow& legs, const GroundSlide& ground,
                                 bool flies) {
  std::vector<double> seen;
  std::vector<double> glimpsed;
  for (const Planted& paint : ground.planted) {
    const std::vector<cv::Point2d> moves = Retreat(legs, ground, paint, -1);
    if (const std::optional<double> down = TimeDown(moves, flies)) {
      (Turns(moves) ? seen : glimpsed).push_back(paint.drawing - *down);
    }
  }
  return seen.size() > kLeastSeen * glimpsed.size() ? seen : glimpsed;
}

std::optional<double> RetreatShare(const LegFlow& legs,
                                   const GroundSlide& ground) {
  std::vector<double> shares;
  for (const Planted& paint : ground.planted) {
    const auto before = Retreat(legs, ground, paint, -1);
    const auto after = Retreat(legs, ground, paint, 1);
    if (Turns(before) && Turns(after)) {
      shares.push_back((before.size() + after.size() - 2.0) / legs.drawings());
    }
  }
  if (shares.empty()) return std::nullopt;
  return Median(shares);
}

}  // namespace gambol
