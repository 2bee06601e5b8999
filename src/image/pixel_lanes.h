// Arithmetic on vectors of pixels, for Highway kernels. Include it after
// foreach_target.h; it is read once for each instruction set.

#if defined(GAMBOL_PIXEL_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef GAMBOL_PIXEL_LANES
#undef GAMBOL_PIXEL_LANES
#else
#define GAMBOL_PIXEL_LANES
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Runs of paint are short, so wider vectors would mostly be idle.
constexpr int kMostLanes = 8;
using Words = hn::CappedTag<std::uint32_t, kMostLanes>;
using Pixels = hn::Vec<Words>;
constexpr Words kWords;
constexpr hn::RebindToSigned<Words> kIntegers;
constexpr hn::RebindToFloat<Words> kFloats;
// Two channels of each pixel at a time, so that a product has room.
constexpr hn::Repartition<std::uint16_t, Words> kChannels;
using Channels = hn::Vec<decltype(kChannels)>;

// Where in a texture each of a vector of pixels looks.
struct TexelPlaces {
  // `u` and `v` are in 256ths of a texel, from the centre of the first.
  HWY_INLINE void Set(hn::Vec<decltype(kIntegers)> u,
                      hn::Vec<decltype(kIntegers)> v, int width) {
    hn::StoreU(hn::Add(hn::Mul(hn::ShiftRight<8>(v), hn::Set(kIntegers, width)),
                       hn::ShiftRight<8>(u)),
               kIntegers, corners.data());
    const auto byte = hn::Set(kIntegers, 255);
    hn::StoreU(hn::And(u, byte), kIntegers, across.data());
    hn::StoreU(hn::And(v, byte), kIntegers, down.data());
  }

  std::array<std::int32_t, kMostLanes> corners;  // The top left of four texels.
  // Out of 256.
  std::array<std::int32_t, kMostLanes> across;
  std::array<std::int32_t, kMostLanes> down;
};

HWY_INLINE Channels RedAndBlue(Pixels pixels) {
  return hn::And(hn::BitCast(kChannels, pixels), hn::Set(kChannels, 255));
}

HWY_INLINE Channels GreenAndAlpha(Pixels pixels) {
  return hn::ShiftRight<8>(hn::BitCast(kChannels, pixels));
}

HWY_INLINE Pixels Joined(Channels red_and_blue, Channels green_and_alpha) {
  return hn::BitCast(kWords,
                     hn::Or(red_and_blue, hn::ShiftLeft<8>(green_and_alpha)));
}

HWY_INLINE Channels ForBothChannels(Pixels weight) {
  return hn::BitCast(kChannels, hn::Or(weight, hn::ShiftLeft<16>(weight)));
}

HWY_INLINE Channels Over256(Channels product) {
  return hn::ShiftRight<8>(hn::Add(product, hn::Set(kChannels, 128)));
}

// The difference may wrap round, but the sum does not.
HWY_INLINE Channels Lerp256(Channels a, Channels b, Channels weight) {
  return Over256(hn::Add(hn::ShiftLeft<8>(a), hn::Mul(hn::Sub(b, a), weight)));
}

// The texel at each of `corners`, followed by the one to its right. Plain loads
// of pairs are quicker than a gather.
template <class D>
HWY_INLINE hn::Vec<D> LoadPairs(D d, const std::uint32_t* texels,
                                const std::int32_t* corners) {
  if constexpr (hn::MaxLanes(D()) > 2) {
    if (hn::Lanes(d) > 2) {
      const hn::Half<D> half;
      return hn::Combine(d, LoadPairs(half, texels, corners + hn::Lanes(d) / 4),
                         LoadPairs(half, texels, corners));
    }
  }
  return hn::LoadU(d, texels + *corners);
}

HWY_INLINE Pixels Bilinear(const std::uint32_t* texels, int width,
                           const TexelPlaces& places) {
  const auto weights = [](const auto& each) HWY_ATTR {
    return ForBothChannels(
        hn::BitCast(kWords, hn::LoadU(kIntegers, each.data())));
  };
  const Channels across = weights(places.across);
  const auto along = [&](const std::uint32_t* row) HWY_ATTR {
    const std::int32_t* corners = places.corners.data();
    const Pixels low = LoadPairs(kWords, row, corners);
    const Pixels high = LoadPairs(kWords, row, corners + hn::Lanes(kWords) / 2);
    const Pixels left = hn::ConcatEven(kWords, high, low);
    const Pixels right = hn::ConcatOdd(kWords, high, low);
    return Joined(Lerp256(RedAndBlue(left), RedAndBlue(right), across),
                  Lerp256(GreenAndAlpha(left), GreenAndAlpha(right), across));
  };
  const Pixels top = along(texels);
  const Pixels bottom = along(texels + width);
  const Channels down = weights(places.down);
  return Joined(Lerp256(RedAndBlue(top), RedAndBlue(bottom), down),
                Lerp256(GreenAndAlpha(top), GreenAndAlpha(bottom), down));
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
