#include "world/sky_art.h"

#include "world/easel.h"

namespace gambol {
namespace {

using enum Pigment;

constexpr int kCutsOfEach = 5;
constexpr float kRiseSeconds = 2.2F;  // In which it goes two thirds of the way.
constexpr float kSettledSeconds = 4 * kRiseSeconds;
constexpr float kRestingRate = 0.8F;  // Of the pan.
constexpr float kRestingHaze = 0.3F;

// Its colour will stand in for the accent.
void Cut(Easel& easel, Speech speech) {
  const Dab mark = Dab(kAccent, kLight, 62).Dry(75);
  const float size = easel.Between(28, 44);
  const auto slab = [&](float width, float height) {
    const auto corner = [&](float x, float y) {
      return Vec2{easel.About(x * width, 4), easel.About(y * height, 4)};
    };
    easel.Patch({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)},
                kAccent);
  };
  switch (speech) {
    case Speech::kQuestion:
      slab(0.72F * size, 1.15F * size);
      easel.Ring({0, -0.3F * size}, {0.3F * size, 0.3F * size}, 5, mark);
      easel.Spot({0, 0.6F * size}, 4.5F, mark);
      return;
    case Speech::kStatement:
      slab(1.4F * size, 0.85F * size);
      easel.Rule({-size, -9}, {size, -9}, 5, mark);
      easel.Rule({-size, 9}, {0.3F * size, 9}, 5, mark);
      return;
    case Speech::kAgreement:
      slab(2.7F * size, 0.36F * size);
      for (const float x : {-1.5F, 0.0F, 1.5F}) {
        easel.Spot({x * size, 0}, 4, mark);
      }
      return;
    case Speech::kDissent:
      slab(size, size);
      easel.Rule({-0.6F * size, 0.6F * size}, {0.6F * size, -0.6F * size}, 6,
                 mark);
      return;
    case Speech::kCall:
      easel.Ring({}, {1.35F * size, 1.35F * size}, 5, Dab(kAccent).Dry(70));
      easel.Ring({}, {0.8F * size, 0.8F * size}, 0.45F * size, kAccent);
  }
}

}  // namespace

SkyArt::SkyArt() {
  for (std::uint32_t cut = 0; cut < kSpeechNames.size() * kCutsOfEach; ++cut) {
    Easel easel(cut, true);
    Cut(easel, static_cast<Speech>(cut / kCutsOfEach));
    shapes_.push_back(easel.Finish());
  }
}

void SkyArt::Draw(const Society& society, const Viewpoint& view, bool rising,
                  DrawList& list) const {
  for (const Utterance& said : society.sky()) {
    const float age =
        static_cast<float>(society.ticks() - said.said_at) * kTickSeconds;
    if ((age < kSettledSeconds) != rising) continue;
    const float risen = 1 - std::exp(-age / kRiseSeconds);
    const Vec2 rest{
        view.Over(said.x, kRestingRate),
        view.SkyY(0.08F + 0.92F * said.altitude) - 90 * said.fading};
    const Vec2 at = Lerp(said.from, rest, risen);
    if (std::abs(at.x - view.x) > view.half_width() + 150) continue;
    Paintbox paints = society.land().PaintsAt(at.x);
    paints[static_cast<std::size_t>(kAccent)] = said.colour;
    const float size = view.scale() * SmoothStep(-0.1F, 0.5F, age) *
                       std::lerp(1.25F, 0.85F, risen);
    const float tilt = 0.03F * (static_cast<float>(said.cut % 7) - 3) +
                       0.3F * (1 - risen) * std::sin(2.5F * age);
    const Vec2 across = Rotated({size, 0}, tilt);
    Lay(shapes_[static_cast<std::size_t>(said.speech) * kCutsOfEach +
                said.cut % kCutsOfEach],
        {.origin = view.ToScreen(at),
         .across = across,
         .down = Perpendicular(across),
         .haze = kRestingHaze * risen * risen,
         .air = kSky,
         .load = 1 - said.fading},
        paints, list);
  }
}

}  // namespace gambol
