#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gambol {

constexpr float kPi = std::numbers::pi_v<float>;

// A point or direction in picture pixels. y points down, so a positive angle
// turns clockwise. The centre of pixel (0, 0) is (0.5, 0.5).
struct Vec2 {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
constexpr Vec2 operator/(Vec2 a, float k) { return {a.x / k, a.y / k}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }

constexpr float Dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr float Cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr Vec2 Lerp(Vec2 a, Vec2 b, float t) { return a + (b - a) * t; }
constexpr float Radians(float degrees) { return degrees * kPi / 180; }

// A quarter turn clockwise.
constexpr Vec2 Perpendicular(Vec2 a) { return {-a.y, a.x}; }

inline float Length(Vec2 a) { return std::sqrt(Dot(a, a)); }
inline float Distance(Vec2 a, Vec2 b) { return Length(a - b); }

// Straight down, for a vector of no length.
inline Vec2 Normalized(Vec2 a) {
  const float length = Length(a);
  return length > 0 ? a / length : Vec2{0, 1};
}

inline Vec2 Rotated(Vec2 a, float angle) {
  return a * std::cos(angle) + Perpendicular(a) * std::sin(angle);
}

// The turn that takes the direction of `from` to that of `to`, within ±π.
inline float AngleBetween(Vec2 from, Vec2 to) {
  return std::atan2(Cross(from, to), Dot(from, to));
}

// How far along the segment its nearest point to `point` is, from 0 to 1.
constexpr float NearestOnSegment(Vec2 point, Vec2 start, Vec2 end) {
  const float squared = Dot(end - start, end - start);
  if (squared == 0) return 0;
  return std::clamp(Dot(point - start, end - start) / squared, 0.0F, 1.0F);
}

// Rises from 0 at `low` to 1 at `high`, level at both ends.
constexpr float SmoothStep(float low, float high, float value) {
  const float t = std::clamp((value - low) / (high - low), 0.0F, 1.0F);
  return t * t * (3 - 2 * t);
}

}  // namespace gambol
