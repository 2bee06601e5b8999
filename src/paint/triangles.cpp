#include "paint/triangles.h"

#include <hwy/cache_control.h>

#include <array>

#include "paint/spans.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "paint/triangles.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

#include "image/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// One vector of a span's pixels, and where in the texture each looks.
struct Dab {
  std::uint32_t* pixels;
  int count;  // Left in the span, which may be more than this vector.
  TexelPlaces places;
};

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
      const auto along = hn::Add(hn::Iota(kFloats, 0), hn::Set(kFloats, done));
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
      Dab& dab = dabs_[waiting_];
      dab.pixels = pixels + done;
      dab.count = count - done;
      dab.places.Set(u, v, size_.width);
      const std::uint32_t* first = texels_ + dab.places.corners[0];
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
          nearest_
              ? hn::GatherIndex(kWords, texels,
                                hn::LoadU(kIntegers, dab.places.corners.data()))
              : Bilinear(texels, size_.width, dab.places);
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
