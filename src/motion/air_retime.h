#pragma once

#include <optional>
#include <vector>

#include "motion/root_motion.h"

namespace gambol {

// What each flight is to have. Whatever is unset stays the clip's own.
struct AirTarget {
  std::optional<double> gravity;  // Metres a second a second.
  std::optional<double> seconds;
  std::optional<double> speed;  // Metres a second, along the ground.
};

// Gives each air that has a take-off and a landing its own length and parabola.
class AirRetime {
 public:
  // `rate` is the frames a second of the result. A gravity or speed needs the
  // grounding's meters_per_px.
  AirRetime(const Animation& filmed, const Grounding& grounding,
            const AirTarget& target, double rate);

  [[nodiscard]] bool has_air() const { return !flights_.empty(); }

  // For each new frame, the time that it shows, in filmed frames.
  [[nodiscard]] const std::vector<double>& times() const { return times_; }

  // Moves those frames by whole pixels onto the parabolas, on a larger canvas
  // if they need one. `shown` is the time that each does show. Returns how far
  // each has moved.
  std::vector<cv::Point> Fly(Animation& retimed,
                             std::span<const double> shown) const;

  // For each air, what it was and what it is.
  [[nodiscard]] Json Describe() const;

 private:
  // In pixels and seconds.
  struct Flight {
    int takeoff = 0;  // New frames.
    int landing = 0;
    cv::Point2d from;
    cv::Point2d filmed_travel;
    double filmed_seconds = 0;
    double filmed_rise = 0;  // Above the line from take-off to landing.
    double seconds = 0;
    double gravity = 0;
    double along = 0;

    [[nodiscard]] double rise() const {
      return gravity * seconds * seconds / 8;
    }
  };

  void RunTo(double time, int frames);

  double meters_per_px_;
  std::vector<double> times_ = {0};
  std::vector<Flight> flights_;
};

}  // namespace gambol
