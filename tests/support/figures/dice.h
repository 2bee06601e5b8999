#pragma once

#include <initializer_list>
#include <numeric>
#include <opencv2/core.hpp>
#include <random>

#include "puppet/vec2.h"

namespace gambol::figures {

using Colour = cv::Vec3f;  // Red, green and blue, from 0 to 255.

// Seeded choices. The standard distributions differ between libraries, so
// none is used.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  float Between(float low, float high) {
    return std::lerp(low, high, static_cast<float>(engine_() >> 8) * 0x1p-24F);
  }
  // Each doubling is as likely as the next.
  float Scale(float low, float high) {
    return low * std::pow(high / low, Between(0, 1));
  }
  // Within ±reach, and mostly near zero.
  float Spread(float reach) { return Between(0, reach) - Between(0, reach); }
  Vec2 Offset(float reach) { return {Spread(reach), Spread(reach)}; }
  int Count(int least, int most) {
    return least + static_cast<int>(engine_() % (most - least + 1));
  }
  bool Chance(float share) { return Between(0, 1) < share; }
  float Sign() { return Chance(0.5F) ? 1 : -1; }

  // An index, as likely as its weight.
  int Weighted(std::initializer_list<float> weights) {
    float left =
        Between(0, std::accumulate(weights.begin(), weights.end(), 0.F));
    int index = 0;
    for (const float weight : weights) {
      left -= weight;
      if (left < 0) return index;
      ++index;
    }
    return index - 1;
  }
  template <class Value>
  Value OneOf(std::initializer_list<Value> values) {
    return values.begin()[Count(0, static_cast<int>(values.size()) - 1)];
  }

  Colour AnyColour() {
    const Colour vivid(Between(0, 255), Between(0, 255), Between(0, 255));
    const Colour grey = Colour::all(Between(15, 255));
    return grey + (vivid - grey) * std::min(1.0F, Between(0, 1.4F));
  }
  Colour SkinColour() {
    const Colour pale(255, Between(200, 230), Between(140, 205));
    const Colour dark(110, 65, 40);
    return pale + (dark - pale) * (Between(0, 1) * Between(0, 1));
  }
  // Lighter or darker, by up to that share.
  Colour Tone(const Colour& colour, float reach) {
    const float share = Between(0.3F, 1) * reach;
    return Chance(0.65F) ? colour * (1 - share)
                         : colour + (Colour::all(255) - colour) * share;
  }

 private:
  std::mt19937 engine_;
};

}  // namespace gambol::figures
