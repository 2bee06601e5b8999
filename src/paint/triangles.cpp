#include "paint/triangles.h"

#include "paint/spans.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "paint/triangles.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Spans are short, so wider vectors would mostly be idle.
using Words = hn::CappedTag<std::uint32_t, 8>;
using Pixels = hn::Vec<Words>;
constexpr Words kWords;
constexpr hn::RebindToSigned<Words> kIntegers;
constexpr hn::RebindToFloat<Words> kFloats;

// Each pixel's channels are worked on in two halves, 0x00BB00RR and 0x00AA00GG,
// so that a product of up to 16 bits has room. Weights are out of 256.
HWY_INLINE Pixels Mix(Pixels a, Pixels weight_a, Pixels b, Pixels weight_b) {
  const auto bytes = hn::Set(kWords, 0x00FF00FF);
  const auto half = hn::Set(kWords, 0x00800080);
  const auto sum = [&](Pixels p, Pixels q) HWY_ATTR {
    return hn::Add(hn::Add(hn::Mul(hn::And(p, bytes), weight_a),
                           hn::Mul(hn::And(q, bytes), weight_b)),
                   half);
  };
  return hn::Or(
      hn::And(hn::ShiftRight<8>(sum(a, b)), bytes),
      hn::AndNot(bytes, sum(hn::ShiftRight<8>(a), hn::ShiftRight<8>(b))));
}

HWY_INLINE Pixels Lerp256(Pixels a, Pixels b, Pixels weight) {
  return Mix(a, hn::Sub(hn::Set(kWords, 256), weight), b, weight);
}

// `x` and `y` are in 256ths of a texel, from the centre of the first.
HWY_INLINE Pixels Sample(const cv::Mat4b& texture, Filter filter,
                         hn::Vec<decltype(kFloats)> x,
                         hn::Vec<decltype(kFloats)> y) {
  const auto fixed = [&](auto value, int side) HWY_ATTR {
    const auto last = hn::Set(kIntegers, (side - 1) * 256 - 1);
    const auto inside =
        hn::Min(hn::Max(hn::NearestInt(value), hn::Zero(kIntegers)), last);
    return filter == Filter::kNearest ? hn::Add(inside, hn::Set(kIntegers, 128))
                                      : inside;
  };
  const auto u = fixed(x, texture.cols);
  const auto v = fixed(y, texture.rows);
  const auto index =
      hn::Add(hn::Mul(hn::ShiftRight<8>(v), hn::Set(kIntegers, texture.cols)),
              hn::ShiftRight<8>(u));
  const auto* top = texture.ptr<std::uint32_t>();
  const auto corner = hn::GatherIndex(kWords, top, index);
  if (filter == Filter::kNearest) return corner;

  const auto* bottom = top + texture.cols;
  const auto across = hn::And(hn::BitCast(kWords, u), hn::Set(kWords, 255));
  const auto down = hn::And(hn::BitCast(kWords, v), hn::Set(kWords, 255));
  return Lerp256(
      Lerp256(corner, hn::GatherIndex(kWords, top + 1, index), across),
      Lerp256(hn::GatherIndex(kWords, bottom, index),
              hn::GatherIndex(kWords, bottom + 1, index), across),
      down);
}

// `texel` belongs to the first pixel, and grows by `step` with each.
HWY_INLINE void PaintSpan(const cv::Mat4b& texture, Filter filter, Vec2 texel,
                          Vec2 step, std::uint32_t* pixels, int count) {
  const int lanes = static_cast<int>(hn::Lanes(kWords));
  for (int done = 0; done < count; done += lanes) {
    const auto along = hn::Iota(kFloats, static_cast<float>(done));
    const auto coordinate = [&](float first, float each) HWY_ATTR {
      return hn::MulAdd(along, hn::Set(kFloats, 256 * each),
                        hn::Set(kFloats, 256 * (first - 0.5F)));
    };
    const auto paint =
        hn::IfThenElseZero(hn::FirstN(kWords, count - done),
                           Sample(texture, filter, coordinate(texel.x, step.x),
                                  coordinate(texel.y, step.y)));
    const auto alpha = hn::ShiftRight<24>(paint);
    const auto through =
        hn::Sub(hn::Set(kWords, 256), hn::Add(alpha, hn::ShiftRight<7>(alpha)));
    const auto under =
        Mix(hn::LoadU(kWords, pixels + done), through, paint, hn::Zero(kWords));
    const hn::Repartition<std::uint8_t, Words> bytes;
    hn::StoreU(hn::BitCast(kWords, hn::SaturatedAdd(hn::BitCast(bytes, paint),
                                                    hn::BitCast(bytes, under))),
               kWords, pixels + done);
  }
}

void PaintAll(const Triangles& triangles, const cv::Mat4b& texture,
              Filter filter, cv::Mat4b& canvas) {
  for (std::size_t first = 0; first + 2 < triangles.indices.size();
       first += 3) {
    const ScanTriangle triangle(
        &triangles.indices[first],
        [&](std::uint32_t at) HWY_ATTR { return triangles.positions[at]; });
    if (triangle.empty()) continue;
    const Vec2 texel = triangles.texels[triangle.i];
    const auto [per_x, per_y] = triangle.Slopes(
        texel, triangles.texels[triangle.j], triangles.texels[triangle.k]);
    triangle.ForEachSpan(canvas.size(), [&](int row, int left, int count,
                                            Vec2 offset) HWY_ATTR {
      PaintSpan(texture, filter, texel + per_x * offset.x + per_y * offset.y,
                per_x, canvas.ptr<std::uint32_t>(row) + left, count);
    });
  }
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
