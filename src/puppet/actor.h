#pragma once

#include <optional>
#include <span>

#include "puppet/animator.h"
#include "puppet/footing.h"

namespace gambol {

// A live puppet in a world whose y points down. It keeps its own position,
// follows the ground, and turns round by flipping over like paper. Stepping
// allocates nothing.
class Actor {
 public:
  // The puppet must outlive the actor. `scale` is world units for a pixel.
  Actor(const Puppet& puppet, float scale);

  // Moves it at once. Its y is used only where the ground has no line.
  void Place(Vec2 at) noexcept;

  // The line must outlive its use. Feet step onto the new ground.
  void StandOn(Ground ground) noexcept;

  // Turns it to the right (above 0) or left, once it has stopped.
  void Face(float direction) noexcept;

  // A point of the world for the head to turn towards, or none.
  void LookAt(std::optional<Vec2> target) noexcept { look_at_ = target; }

  // Added to whatever else it does.
  void Add(const Gesture& gesture) noexcept { added_ = gesture; }

  // One short step, easing towards `velocity` in units a second. Unless
  // `posed`, only its feet and position move, which costs far less; they move
  // the same either way.
  void Tick(float velocity, float seconds, bool posed = true) noexcept;

  // From the picture's frame, in which the pose is.
  [[nodiscard]] Vec2 ToWorld(Vec2 point) const noexcept {
    const Vec2 offset = point - plan().anchor;
    const float x = offset.x * where_.across;
    return {where_.x + x, y_ + offset.y * where_.scale + x * shear_};
  }

  // Where a leg's foot touches the ground, or is over it.
  [[nodiscard]] Vec2 Print(int leg) const noexcept;
  [[nodiscard]] bool IsPlanted(int leg) const noexcept;

  // Fills in the world position of each of the puppet's vertices.
  void PlaceMesh(std::span<Vec2> positions) const noexcept;

  [[nodiscard]] Vec2 position() const { return {where_.x, y_}; }
  [[nodiscard]] float direction() const { return direction_; }
  [[nodiscard]] float scale() const { return where_.scale; }
  [[nodiscard]] float speed() const { return speed_; }  // Units a second.
  [[nodiscard]] bool turning() const { return turning_ > 0; }
  [[nodiscard]] const Ground& ground() const { return ground_; }
  [[nodiscard]] const Puppet& puppet() const { return *puppet_; }
  [[nodiscard]] const BodyPlan& plan() const { return animator_.plan(); }
  [[nodiscard]] const Animator& animator() const { return animator_; }
  [[nodiscard]] Animator& animator() { return animator_; }

 private:
  void Turn(float seconds) noexcept;
  void Travel(const Stride& stride, float seconds) noexcept;
  void Locate() noexcept;

  const Puppet* puppet_;
  Animator animator_;
  Footing footing_;
  Ground ground_;
  Whereabouts where_;
  double x_ = 0;  // Summed exactly, so that far from 0 a foot does not creep.
  double travelled_ = 0;  // The gait's, when x_ was last brought up to it.
  float y_ = 0;
  float shear_ = 0;
  float speed_ = 0;
  float direction_ = 1;
  float wanted_direction_ = 1;
  float turning_ = 0;  // The share of a flip that is still to come.
  bool ground_moved_ = false;
  std::optional<Vec2> look_at_;
  Gesture added_;
};

}  // namespace gambol
