#pragma once

#include <span>
#include <vector>

#include "puppet/ground.h"
#include "world/world_plan.h"

namespace gambol {

// Creatures keep to lanes. The one at the back, y = 0, is for landmarks.
constexpr int kLanes = 5;
constexpr float kLaneWidth = 85;
constexpr float kBorderWidth = 900;  // Over which two countries cross-fade.

[[nodiscard]] constexpr float LaneDepth(int lane) {
  return kLaneWidth * static_cast<float>(lane);
}

// The lines that run the length of the plain, furthest first.
enum class Skyline : std::uint8_t { kFar, kMiddle, kHorizon, kPath, kVerge };

// `share` of the way from country `first` to the next.
struct BorderBlend {
  int first = 0;
  float share = 0;
};

[[nodiscard]] Tint Mixed(Tint a, Tint b, float share) noexcept;

// The shape and colours of the countries, end to end.
class Land {
 public:
  // Skylines have a point this often, from kMargin before the start to as far
  // past the end, which parallax brings into view.
  static constexpr float kSpacing = 20;
  static constexpr float kMargin = 4000;

  // The countries must outlive the land.
  explicit Land(std::span<const Country> countries);

  [[nodiscard]] float length() const { return starts_.back(); }
  [[nodiscard]] float start(int country) const { return starts_[country]; }
  [[nodiscard]] std::span<const Country> countries() const {
    return countries_;
  }

  [[nodiscard]] int CountryAt(float x) const noexcept;
  [[nodiscard]] BorderBlend BlendAt(float x) const noexcept;
  // How much of the place belongs to `country`, from 0 to 1.
  [[nodiscard]] float ShareOf(int country, float x) const noexcept;
  [[nodiscard]] Paintbox PaintsAt(float x) const noexcept;

  // What is walked on, `depth` in front of the back lane.
  [[nodiscard]] Ground GroundAt(float depth) const noexcept {
    return {roll_, depth};
  }

  [[nodiscard]] float Height(Skyline line, float x) const noexcept;

 private:
  std::span<const Country> countries_;
  std::vector<float> starts_;  // Of each country, and then the end.
  std::vector<Vec2> roll_;
  std::array<std::vector<float>, 5> skylines_;
};

}  // namespace gambol
