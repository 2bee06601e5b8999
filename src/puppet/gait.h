#pragma once

#include <span>
#include <vector>

#include "puppet/body_plan.h"
#include "puppet/stride.h"

namespace gambol {

struct Foot {
  // Where the ankle would be with the foot flat on the ground, in the frame
  // that travels with the figure.
  Vec2 place;
  bool planted = true;
  bool just_landed = false;  // During the last step.
  float swing = 0;           // Its progress through the air, from 0 to 1.
  bool dislodged = false;    // It must step, though it has not fallen behind.
  float lifted_from = 0;     // Its offset from home, along the heading.
};

// The coordinator. There is no walk cycle: a planted foot stays where it is in
// the world while the body passes over it, and it swings ahead when its turn
// comes, if it has fallen behind and the other feet allow.
//
// Nothing here counts legs. Turns pass from the rear of each side to the front,
// the far side after the near. No foot lifts beside a neighbour in the air, and
// at most half are up at once.
class Gait {
 public:
  // The plan must outlive the gait.
  explicit Gait(const BodyPlan& plan);

  void Step(const Stride& stride, float seconds) noexcept;

  [[nodiscard]] std::span<const Foot> feet() const { return feet_; }

  // From 0 to 1 over a cycle. The first leg lands at 0.
  [[nodiscard]] float phase() const { return static_cast<float>(phase_); }
  void set_phase(float phase) { phase_ = phase; }

  // Pixels along the heading. In a sudden start this trails the speed asked
  // for: the body waits for a planted foot rather than drag it.
  [[nodiscard]] double travelled() const { return travelled_; }

  // How far a foot is ahead of its home.
  [[nodiscard]] float Offset(int leg, const Stride& stride) const noexcept;

  // Where a swinging foot will land, in the frame as it is now.
  [[nodiscard]] Vec2 NextPlace(int leg, const Stride& stride) const noexcept {
    return Landing(leg, stride,
                   (1 - feet_[leg].swing) * tracks_[leg].swing_cycles);
  }

  void Dislodge(int leg) noexcept { feet_[leg].dislodged = true; }

 private:
  struct Track {
    Vec2 left_at;            // The place where it last touched the ground,
    double left_after = 0;   // and the distance travelled by then.
    float swing_cycles = 1;  // The length of its present swing.
  };

  [[nodiscard]] Vec2 Home(int leg, const Stride& stride) const noexcept;
  [[nodiscard]] Vec2 Footprint(int leg) const noexcept;
  [[nodiscard]] Vec2 Landing(int leg, const Stride& stride,
                             float cycles_ahead) const noexcept;
  [[nodiscard]] bool MayLift(int leg, const Stride& stride) const noexcept;
  [[nodiscard]] bool IsSettled(int leg, const Stride& stride) const noexcept;
  void Advance(const Stride& stride, float seconds) noexcept;
  void Swing(int leg, const Stride& stride, float cycles) noexcept;
  void LiftIfDue(int leg, const Stride& stride, float cycles) noexcept;

  const BodyPlan* plan_;
  std::vector<Foot> feet_;
  std::vector<Track> tracks_;
  double phase_ = 0;
  double travelled_ = 0;
};

// The phase at which a leg prefers to land.
[[nodiscard]] float LandingPhase(const Leg& leg, const Stride& stride) noexcept;

}  // namespace gambol
