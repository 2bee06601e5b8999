#include "world/land.h"

#include "puppet/wobble.h"

namespace gambol {
namespace {

constexpr float kRollSpacing = 200;

float Wander(float x, float wavelength, std::uint32_t seed) {
  return 1.6F * Wobble({x, 0}, wavelength, seed).y;
}

// Rises from 0 to 1 over the first `rising` of each whole number, then falls.
float Sawtooth(float turns, float rising) {
  const float part = turns - std::floor(turns);
  return part < rising ? part / rising : (1 - part) / (1 - rising);
}

// How high a range stands, from about 0 to 1.
float Relief(Landform landform, float x, std::uint32_t seed) {
  const float swell = Wander(x, 1500, seed);
  const float turns = x / 1000 + 0.4F * Wander(x, 1300, seed + 1);
  switch (landform) {
    case Landform::kHills:
      return 0.2F + 0.25F * swell + 0.5F * std::abs(std::sin(2.1F * turns));
    case Landform::kFolds:
      return 0.3F + 0.3F * swell + 0.6F * Sawtooth(1.3F * turns, 0.55F) +
             0.16F * Sawtooth(5.2F * turns, 0.5F);
    case Landform::kCrags:
      return 0.05F + (0.9F + 0.5F * swell) *
                         SmoothStep(0.25F, 1, Sawtooth(1.2F * turns, 0.45F));
    case Landform::kDunes:
      break;
  }
  const float crest = Sawtooth(0.7F * turns, 0.68F);
  return 0.1F + 0.15F * swell +
         0.55F * std::lerp(crest, SmoothStep(0, 1, crest), 0.7F);
}

}  // namespace

Tint Mixed(Tint a, Tint b, float share) noexcept {
  const auto mix = [&](float from, float to) {
    return static_cast<std::uint8_t>(from + (to - from) * share);
  };
  return {mix(a.red, b.red), mix(a.green, b.green), mix(a.blue, b.blue)};
}

Land::Land(std::span<const Country> countries)
    : countries_(countries), starts_{0} {
  for (const Country& country : countries) {
    starts_.push_back(starts_.back() + country.length);
  }
  for (int point = 0; point <= length() / kRollSpacing + 1; ++point) {
    const float x = kRollSpacing * static_cast<float>(point);
    // Whole numbers, so that the last bit of a sine cannot change a walk.
    roll_.push_back({x, std::round(48 * Wander(x, 1100, 3))});
  }
  for (int point = 0; point <= (length() + 2 * kMargin) / kSpacing; ++point) {
    const float x = kSpacing * static_cast<float>(point) - kMargin;
    const BorderBlend blend = BlendAt(x);
    const auto relief = [&](float stretch, std::uint32_t seed) {
      const auto of = [&](int country) {
        return Relief(countries[country].landform, x * stretch, seed);
      };
      const float first = of(blend.first);
      return blend.share == 0
                 ? first
                 : std::lerp(first, of(blend.first + 1), blend.share);
    };
    const float roll = GroundAt(0).At(x).y;
    const std::array<float, 5> heights{
        -330 - 400 * relief(0.45F, 11), -190 - 260 * relief(0.8F, 23),
        -150 + 0.7F * roll + 22 * Wander(x, 700, 5),
        45 + roll + 16 * Wander(x, 420, 7),
        400 + roll + 26 * Wander(x, 560, 9)};
    for (std::size_t line = 0; line < heights.size(); ++line) {
      skylines_[line].push_back(heights[line] + 3 * Wander(x, 60, 31 + line));
    }
  }
}

int Land::CountryAt(float x) const noexcept {
  const auto borders = std::span(starts_).subspan(1, countries_.size() - 1);
  return static_cast<int>(std::ranges::upper_bound(borders, x) -
                          borders.begin());
}

BorderBlend Land::BlendAt(float x) const noexcept {
  const int first = CountryAt(x - kBorderWidth / 2);
  if (first + 1 == std::ssize(countries_)) return {first};
  return {first, std::clamp(0.5F + (x - starts_[first + 1]) / kBorderWidth,
                            0.0F, 1.0F)};
}

float Land::ShareOf(int country, float x) const noexcept {
  const BorderBlend blend = BlendAt(x);
  if (blend.first == country) return 1 - blend.share;
  return blend.first + 1 == country ? blend.share : 0;
}

Paintbox Land::PaintsAt(float x) const noexcept {
  const auto [first, share] = BlendAt(x);
  Paintbox paints = countries_[first].paints;
  for (std::size_t i = 0; share > 0 && i < paints.size(); ++i) {
    paints[i] = Mixed(paints[i], countries_[first + 1].paints[i], share);
  }
  return paints;
}

float Land::Height(Skyline line, float x) const noexcept {
  const std::vector<float>& heights = skylines_[static_cast<int>(line)];
  const float along = std::clamp((x + kMargin) / kSpacing, 0.0F,
                                 static_cast<float>(heights.size() - 2));
  const auto point = static_cast<std::size_t>(along);
  return std::lerp(heights[point], heights[point + 1],
                   along - static_cast<float>(point));
}

}  // namespace gambol
