#include "motion/ground_speed.h"

#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr double kShortestStride = 0.06;  // Body heights.
constexpr double kShortestStand = 0.15;   // Of a cycle.
// Of the ground's slide: by how much one move may differ, as its foot rolls; by
// how much planted paint may in the mean; and how far apart two slides are that
// half agree.
constexpr double kRoll = 0.4;
constexpr double kPlanted = 0.3;
constexpr double kAgreement = 0.15;
constexpr double kFlowError = 0.1;  // Pixels.
// Of the drawings, the least in which a foot is seen to be planted.
constexpr double kLeastPlanted = 0.15;
// A lesser slope is the lifting of heels, in a walk seen from the side.
constexpr double kLevelSlope = 0.2;
// Body heights. Paint that is this much lower is e times as likely a sole.
constexpr double kLowness = 0.1;
constexpr std::size_t kGuesses = 100;  // Slides that are tried as the ground's.

// Paint that keeps its speed for as long as a foot stands.
struct Glide {
  Planted start;
  cv::Point2d slide;
  double weight = 1;
};

std::optional<Glide> Follow(const LegFlow& legs, Planted start, int drawings) {
  std::vector<cv::Point2d> moves;
  cv::Point2f at = start.at;
  for (int i = 0; i < drawings; ++i) {
    const auto move = legs.Move(start.drawing + i, at, 1);
    if (!move) return std::nullopt;
    moves.emplace_back(*move);
    at += *move;
  }
  const cv::Point2d slide = (at - start.at) / drawings;
  const auto strays = [&](cv::Point2d move) {
    return cv::norm(move - slide) > kRoll * cv::norm(slide) + kFlowError;
  };
  if (std::ranges::any_of(moves, strays) ||
      std::abs(slide.x) < std::abs(slide.y) ||
      cv::norm(slide) * legs.cycle() < kShortestStride * legs.body_height()) {
    return std::nullopt;
  }
  return Glide{start, slide};
}

std::vector<Glide> FindGlides(const LegFlow& legs) {
  const int stand = std::max(1, cvFloor(kShortestStand * legs.cycle()));
  std::vector<Glide> glides;
  for (int drawing = 0; drawing < legs.drawings(); ++drawing) {
    for (const cv::Point sole : legs.Soles(drawing)) {
      if (auto glide = Follow(legs, {drawing, sole}, stand)) {
        glide->weight = std::exp(sole.y / (kLowness * legs.body_height()));
        glides.push_back(*glide);
      }
    }
  }
  return glides;
}

// From 1 for the same slide down to 0.
double Likeness(cv::Point2d slide, cv::Point2d ground, double within) {
  const double off =
      cv::norm(slide - ground) / (within * cv::norm(ground) + kFlowError);
  return std::exp2(-off * off);
}

// What only rocks with the body, like a hem or a staff, goes both ways alike.
double Support(const std::vector<Glide>& glides, cv::Point2d ground) {
  double support = 0;
  for (const Glide& glide : glides) {
    support += glide.weight * (Likeness(glide.slide, ground, kAgreement) -
                               Likeness(-glide.slide, ground, kAgreement));
  }
  return support;
}

// The middle of the crowd of slides round a guess. A foot that rolls on heel or
// toe lags behind the ground, and leaves its line.
cv::Point2d Settled(const std::vector<Glide>& glides, cv::Point2d ground) {
  for (const double within : {kAgreement, kAgreement / 2, kAgreement / 3}) {
    cv::Point2d sum;
    double total = 0;
    for (const Glide& glide : glides) {
      const double weight =
          glide.weight * Likeness(glide.slide, ground, within);
      sum += weight * glide.slide;
      total += weight;
    }
    if (total > 0) ground = sum / total;
    if (std::abs(ground.y) < kLevelSlope * std::abs(ground.x)) ground.y = 0;
  }
  return ground;
}

}  // namespace

std::optional<GroundSlide> FindGround(const LegFlow& legs) {
  const std::vector<Glide> glides = FindGlides(legs);
  GroundSlide ground;
  double most = 0;
  for (std::size_t i = 0; i < glides.size();
       i += glides.size() / kGuesses + 1) {
    const double support = Support(glides, glides[i].slide);
    if (support <= most) continue;
    most = support;
    ground.slide = glides[i].slide;
  }
  if (most == 0) return std::nullopt;
  ground.slide = Settled(glides, ground.slide);
  int drawings = 0;
  for (const Glide& glide : glides) {
    if (Likeness(glide.slide, ground.slide, kPlanted) < 0.5) continue;
    drawings += ground.planted.empty() ||
                ground.planted.back().drawing != glide.start.drawing;
    ground.planted.push_back(glide.start);
  }
  if (drawings < std::max(3.0, kLeastPlanted * legs.drawings())) {
    return std::nullopt;
  }
  return ground;
}

}  // namespace gambol
