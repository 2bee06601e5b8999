#pragma once

#include <vector>

#include "puppet/gait.h"
#include "puppet/ground.h"
#include "puppet/posture.h"
#include "puppet/spring.h"

namespace gambol {

// Where the picture's frame lies along the ground.
struct Whereabouts {
  float x = 0;       // Of the anchor, in the world.
  float across = 1;  // World units for a pixel of x; negative if mirrored.
  float scale = 1;   // And for a pixel of y.
};

// Fits a gait, which knows only level ground, to slopes and stairs. A planted
// foot keeps the height at which it landed, a swinging one makes for the height
// of its next print, and the body rides where its legs can reach them all.
class Footing {
 public:
  // The plan must outlive the footing.
  Footing(const Puppet& puppet, const BodyPlan& plan);

  // Puts everything straight onto the ground.
  void Seat(const Gait& gait, const Ground& ground,
            const Whereabouts& where) noexcept;

  void Step(const Gait& gait, const Stride& stride, const Ground& ground,
            const Whereabouts& where, float seconds) noexcept;

  // Has any planted foot that the ground has moved from take another step.
  void Check(const Ground& ground, const Whereabouts& where,
             Gait& gait) const noexcept;

  // Turns a posture for level ground into one for this ground.
  void Fit(const Whereabouts& where, Posture& posture) const noexcept;

  // The world's y of the anchor, and the slope that the body lies along.
  [[nodiscard]] float level() const { return level_.value; }
  [[nodiscard]] float slope() const { return slope_.value; }
  // The world's y of the ground under a leg's foot.
  [[nodiscard]] float height(int leg) const { return soles_[leg].spot.y; }

 private:
  struct Print {
    float toe = 0;  // Pixels of x from the ankle.
    Ground::Spot spot;
    float swing = 0;  // As of the last step.
  };

  [[nodiscard]] Ground::Spot Under(int leg, Vec2 place, const Ground& ground,
                                   const Whereabouts& where) const noexcept;
  [[nodiscard]] float BodySlope(const Ground& ground,
                                const Whereabouts& where) const noexcept;
  void Ride(const Gait& gait, const Ground& ground, const Whereabouts& where,
            float seconds) noexcept;

  const BodyPlan* plan_;
  std::vector<Print> soles_;
  Spring<float> level_;
  Spring<float> slope_;
};

}  // namespace gambol
