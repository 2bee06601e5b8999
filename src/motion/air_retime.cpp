#include "motion/air_retime.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

// Of the body's height. A jump that travels less is made in place.
constexpr double kInPlace = 0.05;

std::vector<Body> BodiesOf(const Animation& animation) {
  std::vector<Body> bodies(animation.frame_count);
  ParallelFor(animation.frame_count,
              [&](int i) { bodies[i] = MeasureBody({animation.frame(i)}); });
  return bodies;
}

double Arch(double share) { return 4 * share * (1 - share); }

// The height of the parabola that best fits the roots, above their chord.
double RiseOf(std::span<const Body> flight) {
  double fit = 0;
  double norm = 0;
  for (int i = 1; i + 1 < std::ssize(flight); ++i) {
    const double share = i / (std::ssize(flight) - 1.0);
    fit += Arch(share) *
           (std::lerp(flight.front().y, flight.back().y, share) - flight[i].y);
    norm += Arch(share) * Arch(share);
  }
  return std::max(fit / norm, 0.0);
}

}  // namespace

AirRetime::AirRetime(const Animation& filmed, const Grounding& grounding,
                     const AirTarget& target, double rate)
    : meters_per_px_(grounding.meters_per_px.value_or(0)) {
  const std::vector<Body> bodies = BodiesOf(filmed);
  const double ground =
      grounding.ground.value_or(Quantile(Track(bodies, &Body::bottom), 1));
  const auto keep_pace_to = [&](int frame) {
    if (frame <= times_.back()) return;
    RunTo(frame,
          std::max(1, cvRound((frame - times_.back()) * rate / filmed.fps)));
  };
  for (const cv::Range& air :
       FindAirs(FindContacts(bodies, ground, grounding.contacts),
                filmed.frame_count)) {
    if (air.start == 0 || air.end == filmed.frame_count) continue;
    const auto flown = std::span(bodies).subspan(air.start - 1, air.size() + 2);
    keep_pace_to(air.start - 1);
    Flight flight{.takeoff = static_cast<int>(times_.size()) - 1,
                  .from = {flown.front().x, flown.front().y},
                  .filmed_seconds = (air.size() + 1) / filmed.fps,
                  .filmed_rise = RiseOf(flown)};
    flight.filmed_travel =
        cv::Point2d(flown.back().x, flown.back().y) - flight.from;
    const int frames = std::max(
        2, cvRound(target.seconds.value_or(flight.filmed_seconds) * rate));
    RunTo(air.end, frames);
    flight.landing = flight.takeoff + frames;
    flight.seconds = frames / rate;
    flight.gravity = target.gravity ? *target.gravity / meters_per_px_
                                    : 8 * flight.filmed_rise /
                                          std::pow(flight.filmed_seconds, 2);
    const double across = flight.filmed_travel.x;
    const bool leftward = std::abs(across) < kInPlace * UsualHeight(bodies)
                              ? filmed.facing == "left"
                              : across < 0;
    flight.along =
        flight.seconds *
        (target.speed ? (leftward ? -1 : 1) * *target.speed / meters_per_px_
                      : across / flight.filmed_seconds);
    flights_.push_back(flight);
  }
  keep_pace_to(filmed.frame_count - 1);

  double along = 0;
  double rise = 0;
  for (const Flight& flight : flights_) {
    along += std::abs(flight.along);
    rise = std::max(rise, flight.rise());
  }
  if (std::max(along, rise) > kMaxClipSide) {
    throw Error(
        fmt::format("the jump would be {:.0f} px high and {:.0f} long, over "
                    "the limit of {}; "
                    "lower --air-retime, or check --meters-per-px",
                    rise, along, kMaxClipSide));
  }
}

void AirRetime::RunTo(double time, int frames) {
  const double from = times_.back();
  for (int i = 1; i <= frames; ++i) {
    times_.push_back(std::lerp(from, time, 1.0 * i / frames));
  }
}

std::vector<cv::Point> AirRetime::Fly(Animation& retimed,
                                      std::span<const double> shown) const {
  const std::vector<Body> bodies = BodiesOf(retimed);
  std::vector<cv::Point> moves(retimed.frame_count);
  for (const Flight& flight : flights_) {
    // Pixel art has kept its own frames, so go by what is shown.
    const double takeoff = times_[flight.takeoff];
    const double landing = times_[flight.landing];
    const cv::Point before = moves.back();
    for (int i = 0; i < retimed.frame_count; ++i) {
      const double share =
          retimed.frame_count == std::ssize(times_)
              ? 1.0 * (i - flight.takeoff) / (flight.landing - flight.takeoff)
              : (shown[i] - takeoff) / (landing - takeoff);
      if (share <= 0) continue;
      const cv::Point2d root =
          flight.from +
          share * cv::Point2d(flight.along, flight.filmed_travel.y) -
          cv::Point2d(0, flight.rise() * Arch(share));
      moves[i] =
          before +
          (share < 1
               ? cv::Point(root - cv::Point2d(bodies[i].x, bodies[i].y))
               : cv::Point(cvRound(flight.along - flight.filmed_travel.x), 0));
    }
  }
  cv::Rect canvas({0, 0}, retimed.size);
  for (const cv::Point& move : moves) canvas |= cv::Rect(move, retimed.size);
  for (cv::Point& move : moves) move -= canvas.tl();
  retimed.size = canvas.size();
  retimed.frame = [frame = retimed.frame, moves, size = canvas.size()](int i) {
    return Crop(frame(i), {-moves[i], size});
  };
  return moves;
}

Json AirRetime::Describe() const {
  Json airs = Json::array();
  for (const Flight& flight : flights_) {
    Json air = {
        {"takeoff", flight.takeoff},
        {"landing", flight.landing},
        {"seconds_before", Rounded(flight.filmed_seconds, 4)},
        {"seconds", Rounded(flight.seconds, 4)},
        {"apex_before_px", Rounded(flight.filmed_rise, 2)},
        {"apex_px", Rounded(flight.rise(), 2)},
        {"moved_along_px", cvRound(flight.along - flight.filmed_travel.x)}};
    if (meters_per_px_ > 0) {
      air.update({{"apex_m", Rounded(flight.rise() * meters_per_px_, 4)},
                  {"gravity", Rounded(flight.gravity * meters_per_px_, 3)},
                  {"speed", Rounded(std::abs(flight.along) * meters_per_px_ /
                                        flight.seconds,
                                    3)}});
    }
    airs.push_back(air);
  }
  return airs;
}

}  // namespace gambol
