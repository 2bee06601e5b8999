#include "paint/triangles.h"

#include <hwy/cache_control.h>

#include <array>

#include "paint/spans.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "paint/triangles.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Spans are short, so wider vectors would mostly be idle.
constexpr int kMostLanes = 8;
using Words = hn::CappedTag<std::uint32_t, kMostLanes>;
using Pixels = hn::Vec<Words>;
constexpr Words kWords;
constexpr hn::RebindToSigned<Words> kIntegers;
constexpr hn::RebindToFloat<Words> kFloats;
// Two channels of each pixel at a time, so that a product has room.
constexpr hn::Repartition<std::uint16_t, Words> kChannels;
using Channels = hn::Vec<decltype(kChannels)>;

// One vector of a span's pixels, and where in the texture each looks.
struct Dab {
  std::uint32_t* pixels;
  int count;  // Left in the span, which may be more than this vector.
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
                           const Dab& dab) {
  const auto weights = [](const auto& each) HWY_ATTR {
    return ForBothChannels(
        hn::BitCast(kWords, hn::LoadU(kIntegers, each.data())));
  };
  const Channels across = weights(dab.across);
  const auto along = [&](const std::uint32_t* row) HWY_ATTR {
    const std::int32_t* corners = dab.corners.data();
    const Pixels low = LoadPairs(kWords, row, corners);
    const Pixels high = LoadPairs(kWords, row, corners + hn::Lanes(kWords) / 2);
    const Pixels left = hn::ConcatEven(kWords, high, low);
    const Pixels right = hn::ConcatOdd(kWords, high, low);
    return Joined(Lerp256(RedAndBlue(left), RedAndBlue(right), across),
                  Lerp256(GreenAndAlpha(left), GreenAndAlpha(right), across));
  };
  const Pixels top = along(texels);
  const Pixels bottom = along(texels + width);
  const Channels down = weights(dab.down);
  return Joined(Lerp256(RedAndBlue(top), RedAndBlue(bottom), down),
                Lerp256(GreenAndAlpha(top), GreenAndAlpha(bottom), down));
}

HWY_INLINE void LayOver(Pixels paint, std::uint32_t* pixels) {
  const Pixels alpha = hn::ShiftRight<24>(paint);
  const Channels through = ForBothChannels(
      hn::Sub(hn::Set(kWords, 256), hn::Add(alpha, hn::ShiftRight<7>(alpha))));
  const Pixels old = hn::LoadU(kWords, pixels);
  const Pixels under = Joined(Over256(hn::Mul(RedAndBlue(old), through)),
                              Over256(hn::Mul(GreenAndAlpha(old), through)));
  const hn::Repartition<std::uint8_t, Words> bytes;
  hn::StoreU(hn::BitCast(kWords, hn::SaturatedAdd(hn::BitCast(bytes, paint),
                                                  hn::BitCast(bytes, under))),
             kWords, pixels);
}

// Paints spans some time after they are given, by when their texels have come
// from memory, and in a loop whose length the processor can foresee.
class SpanQueue {
 public:
  SpanQueue(const cv::Mat4b& texture, Filter filter)
      : texels_(texture.ptr<std::uint32_t>()),
        size_(texture.size()),
        nearest_(filter == Filter::kNearest) {}

  // `texel` belongs to the first pixel, and grows by `step` with each.
  HWY_INLINE void Add(Vec2 texel, Vec2 step, std::uint32_t* pixels, int count) {
    const int lanes = static_cast<int>(hn::Lanes(kWords));
    for (int done = 0; done < count; done += lanes) {
      const auto along = hn::Iota(kFloats, static_cast<float>(done));
      // In 256ths of a texel, from the centre of the first.
      const auto fixed = [&](float first, float each, int side) HWY_ATTR {
        const auto place =
            hn::NearestInt(hn::MulAdd(along, hn::Set(kFloats, 256 * each),
                                      hn::Set(kFloats, 256 * (first - 0.5F))));
        const auto last = hn::Set(kIntegers, (side - 1) * 256 - 1);
        return hn::Add(hn::Min(hn::Max(place, hn::Zero(kIntegers)), last),
                       hn::Set(kIntegers, nearest_ ? 128 : 0));
      };
      const auto u = fixed(texel.x, step.x, size_.width);
      const auto v = fixed(texel.y, step.y, size_.height);
      const auto corners = hn::Add(
          hn::Mul(hn::ShiftRight<8>(v), hn::Set(kIntegers, size_.width)),
          hn::ShiftRight<8>(u));
      Dab& dab = dabs_[waiting_];
      dab.pixels = pixels + done;
      dab.count = count - done;
      hn::StoreU(corners, kIntegers, dab.corners.data());
      const auto byte = hn::Set(kIntegers, 255);
      hn::StoreU(hn::And(u, byte), kIntegers, dab.across.data());
      hn::StoreU(hn::And(v, byte), kIntegers, dab.down.data());
      const std::uint32_t* first = texels_ + hn::GetLane(corners);
      hwy::Prefetch(first + lanes);
      hwy::Prefetch(first + lanes + size_.width);
      hwy::Prefetch(dab.pixels + lanes - 1);
      if (++waiting_ == dabs_.size()) Paint();
    }
  }

  HWY_NOINLINE void Paint() {
    const std::uint32_t* texels = texels_;
    for (const Dab& dab : std::span(dabs_).first(waiting_)) {
      const Pixels paint =
          nearest_ ? hn::GatherIndex(kWords, texels,
                                     hn::LoadU(kIntegers, dab.corners.data()))
                   : Bilinear(texels, size_.width, dab);
      LayOver(hn::IfThenElseZero(hn::FirstN(kWords, dab.count), paint),
              dab.pixels);
    }
    waiting_ = 0;
  }

 private:
  const std::uint32_t* texels_;
  cv::Size size_;
  bool nearest_;
  std::array<Dab, 64> dabs_{};
  std::size_t waiting_ = 0;
};

void PaintAll(const Triangles& triangles, const cv::Mat4b& texture,
              Filter filter, cv::Mat4b& canvas) {
  SpanQueue queue(texture, filter);
  for (std::size_t first = 0; first + 2 < triangles.indices.size();
       first += 3) {
    const ScanTriangle triangle(
        &triangles.indices[first],
        [&](std::uint32_t at) HWY_ATTR { return triangles.positions[at]; });
    if (triangle.empty()) continue;
    const Vec2 texel = triangles.texels[triangle.i];
    const auto [per_x, per_y] = triangle.Slopes(
        texel, triangles.texels[triangle.j], triangles.texels[triangle.k]);
    triangle.ForEachSpan(
        canvas.size(), [&](int row, int left, int count, Vec2 offset) HWY_ATTR {
          queue.Add(texel + per_x * offset.x + per_y * offset.y, per_x,
                    canvas.ptr<std::uint32_t>(row) + left, count);
        });
  }
  queue.Paint();
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(PaintAll);

Premultiplied BlankCanvas(cv::Size size) {
  constexpr int kSlack = 8;  // Pixels in the widest vector.
  const cv::Mat4b wide = cv::Mat4b::zeros(size.height, size.width + kSlack);
  return {wide.colRange(0, size.width)};
}

void PaintTriangles(const Triangles& triangles, const Premultiplied& texture,
                    Filter filter, Premultiplied& canvas) {
  HWY_DYNAMIC_DISPATCH(PaintAll)(triangles, texture.pixels, filter,
                                 canvas.pixels);
}

}  // namespace gambol
#endif
