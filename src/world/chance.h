#pragma once

#include <cstdint>

namespace gambol {

// SplitMix64. Unlike <random>'s distributions, it gives every standard library
// the same numbers.
class Chance {
 public:
  explicit Chance(std::uint64_t seed) : state_(seed) {}

  // From `low` up to `high`.
  float Between(float low, float high) noexcept {
    return low + (high - low) * static_cast<float>(Next() >> 40) * 0x1p-24F;
  }

  float About(float middle, float spread) noexcept {
    return Between(middle - spread, middle + spread);
  }

  bool Happens(float odds) noexcept { return Between(0, 1) < odds; }

  int Below(int count) noexcept { return static_cast<int>(Next() % count); }

 private:
  std::uint64_t Next() noexcept {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace gambol
