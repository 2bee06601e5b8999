#include "world/camera.h"

namespace gambol {
namespace {

constexpr float kGlideSeconds = 0.22F;  // To go most of the way.
constexpr float kIdleSeconds = 15;
constexpr float kCreepSpeed = 60;  // Units a second.

// Half-widths from the middle. Nearer is seen anyway; further is not missed.
constexpr float kEdgeStart = 0.7F;
constexpr float kEdgeEnd = 1.3F;

}  // namespace

float Camera::Within(float x) const noexcept {
  const float margin = std::min(view_.half_width(), length_ / 2);
  return std::clamp(x, margin, length_ - margin);
}

void Camera::Resize(Vec2 size) noexcept {
  view_.size = size;
  view_.x = Within(view_.x);
}

void Camera::CutTo(float x) noexcept {
  view_.x = Within(x);
  aim_.reset();
  speed_ = idle_ = 0;
}

void Camera::GlideTo(float x) noexcept {
  aim_ = x;
  creeping_ = false;
  idle_ = 0;
}

void Camera::Notice(float x) noexcept {
  const float off = std::abs(x - view_.x) / view_.half_width();
  if (idle_ > kIdleSeconds && !aim_ && off > kEdgeStart && off < kEdgeEnd) {
    aim_ = std::lerp(view_.x, x, 0.5F);
    creeping_ = true;
  }
}

void Camera::Step(float seconds) noexcept {
  idle_ += seconds;
  if (!aim_) return;
  // A critically damped spring, solved exactly, so that any step is smooth.
  const float way = view_.x - Within(*aim_);
  const float omega = (creeping_ ? 0.2F : 1) / kGlideSeconds;
  const float push = (speed_ + omega * way) * seconds;
  const float decay = std::exp(-omega * seconds);
  float moved = (way + push) * decay - way;
  speed_ = (speed_ - omega * push) * decay;
  if (creeping_) {
    speed_ = std::clamp(speed_, -kCreepSpeed, kCreepSpeed);
    moved = speed_ * seconds;
  }
  view_.x = Within(view_.x + moved);
  if (std::abs(way) < 1 && std::abs(speed_) < 2) aim_.reset();
}

}  // namespace gambol
