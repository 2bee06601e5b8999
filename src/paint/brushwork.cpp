#include "paint/brushwork.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>

#include "paint/spans.h"
#include "world/brush.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "paint/brushwork.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

// What varies across a triangle.
enum Varying { kRed, kGreen, kBlue, kOpacity, kLoad, kU, kV, kVaryings };
using Varyings = std::array<float, kVaryings>;

struct Gradient {
  Varyings top;  // At the triangle's top corner.
  Varyings per_x;
  Varyings per_y;
};

Varyings VaryingsOf(const Corner& corner) {
  return {static_cast<float>(corner.colour.red),
          static_cast<float>(corner.colour.green),
          static_cast<float>(corner.colour.blue),
          static_cast<float>(corner.opacity) / 255,
          corner.load,
          corner.texel.x,
          corner.texel.y};
}

// The canvas is too large for the cache, so it is fetched this far in advance.
constexpr int kRowsAhead = 2;

constexpr int kBrushWindow = 16;   // Texels that one shuffle chooses among.
constexpr float kNoDrift = 1e-4F;  // Texels a pixel; it is only rounding.

constexpr int kMostLanes = 8;
using Floats = hn::CappedTag<float, kMostLanes>;
using Values = hn::Vec<Floats>;
constexpr Floats kFloats;
constexpr hn::RebindToSigned<Floats> kIntegers;

HWY_INLINE Values Each(float value) { return hn::Set(kFloats, value); }

HWY_INLINE Values Within(Values value, float most) {
  return hn::Min(hn::Max(value, Each(0)), Each(most));
}

// Adding this leaves a float's nearest whole number in its low bits, which is
// quicker than converting it. The first also serves numbers under 0.
constexpr float kSignedRounder = 3 << 22;
constexpr float kByteRounder = 1 << 23;

HWY_INLINE auto LowBits(Values values, float rounder) {
  return hn::BitCast(kIntegers, hn::Add(values, Each(rounder)));
}

template <class Words>
HWY_INLINE Values LowByte(Words words) {
  return hn::ConvertTo(kFloats, hn::And(words, hn::Set(kIntegers, 255)));
}

// If `kUpright`, the lanes lie in order within kBrushWindow texels of one
// column, and a shuffle does the work of a gather in a fifth of the time.
template <bool kUpright>
HWY_INLINE Values Sample(const std::uint8_t* square, Values u, Values v,
                         float scale) {
  const auto wrapped = [](auto texel) HWY_ATTR {
    return hn::And(texel, hn::Set(kIntegers, kBrushSide - 1));
  };
  const auto nearest = [&](Values place) HWY_ATTR {
    return LowBits(hn::MulAdd(place, Each(scale), Each(-0.5F)), kSignedRounder);
  };
  static_assert(kBrushPitch == 1 << 10);
  const auto offsets =
      hn::Or(hn::ShiftLeft<10>(wrapped(nearest(u))), wrapped(nearest(v)));
#if HWY_TARGET != HWY_SCALAR
  if constexpr (kUpright) {
    const hn::Repartition<std::uint8_t, Floats> bytes;
    const int first = hn::GetLane(offsets);
    return LowByte(hn::TableLookupBytes(
        hn::LoadDup128(bytes, square + first),
        hn::And(hn::Sub(offsets, hn::Set(kIntegers, first)),
                hn::Set(kIntegers, kBrushWindow - 1))));
  }
#endif
  return LowByte(hn::GatherOffset(
      kIntegers, reinterpret_cast<const std::int32_t*>(square), offsets));
}

// Paint that is `kSolid` hides all that lies under it. Pixels that far `ahead`
// are wanted soon.
template <bool kSolid, bool kUpright>
HWY_INLINE void BrushSpan(const std::uint8_t* brush, const Varyings& first,
                          const Varyings& step, std::int32_t* pixels,
                          std::size_t ahead, int count) {
  const int lanes = static_cast<int>(hn::Lanes(kFloats));
  Values along = hn::Iota(kFloats, 0);
  for (int done = 0; done < count;
       done += lanes, along = hn::Add(along, Each(lanes))) {
    hwy::Prefetch(pixels + done + ahead);
    const auto at = [&](int varying) HWY_ATTR {
      return hn::MulAdd(along, Each(step[varying]), Each(first[varying]));
    };
    Values cover = Each(1);
    if constexpr (!kSolid) {
      const Values tooth =
          Sample<kUpright>(brush + kBrushSide * kBrushPitch, at(kU), at(kV), 1);
      const Values caught =
          hn::MulAdd(tooth, Each(-4.0F / 255), hn::Mul(at(kLoad), Each(5)));
      cover = hn::Mul(Within(caught, 1), at(kOpacity));
    }
    const Values tone =
        hn::MulAdd(Sample<kUpright>(brush, at(kU), at(kV), kToneScale),
                   Each(kToneDepth / 255), Each(-kToneDepth / 2));
    const auto under = hn::LoadU(kIntegers, pixels + done);
    const auto mixed = [&](int channel, auto old) HWY_ATTR {
      const Values paint =
          Within(hn::MulAdd(tone, hn::Add(at(channel), Each(255 * kToneFloor)),
                            at(channel)),
                 255);
      return LowBits(kSolid ? paint
                            : hn::MulAdd(hn::Sub(paint, LowByte(old)), cover,
                                         LowByte(old)),
                     kByteRounder);
    };
    const auto painted = hn::Or(
        hn::Or(hn::Set(kIntegers, ~0xFFFFFF), mixed(kRed, under)),
        hn::Or(hn::ShiftLeft<8>(mixed(kGreen, hn::ShiftRight<8>(under))),
               hn::ShiftLeft<16>(mixed(kBlue, hn::ShiftRight<16>(under)))));
    const auto inside = hn::RebindMask(
        kIntegers, hn::Lt(along, Each(static_cast<float>(count))));
    hn::StoreU(hn::IfThenElse(inside, painted, under), kIntegers,
               pixels + done);
  }
}

template <bool kSolid, bool kUpright>
void BrushTriangle(const ScanTriangle& triangle, const Gradient& gradient,
                   const std::uint8_t* brush, cv::Mat4b& canvas) {
  const Gradient own = gradient;  // Which no store to the canvas can change.
  triangle.ForEachSpan(canvas.size(), [&](int row, int left, int count,
                                          Vec2 offset) HWY_ATTR {
    Varyings start;
    for (int v = 0; v < kVaryings; ++v) {
      start[v] = own.top[v] + own.per_x[v] * offset.x + own.per_y[v] * offset.y;
    }
    const std::size_t ahead = std::min(kRowsAhead, canvas.rows - 1 - row) *
                              canvas.step[0] / sizeof(std::int32_t);
    BrushSpan<kSolid, kUpright>(brush, start, own.per_x,
                                canvas.ptr<std::int32_t>(row) + left, ahead,
                                count);
  });
}

}  // namespace

void BrushAll(std::span<const Corner> corners,
              std::span<const std::uint32_t> indices, const std::uint8_t* brush,
              cv::Mat4b& canvas) {
  for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
    const ScanTriangle triangle(
        &indices[first],
        [&](std::uint32_t at) HWY_ATTR { return Transposed(corners[at].at); });
    if (triangle.empty() || triangle.bottom.y < 0 ||
        triangle.top.y > canvas.rows) {
      continue;
    }
    const Varyings at_i = VaryingsOf(corners[triangle.i]);
    const Varyings at_j = VaryingsOf(corners[triangle.j]);
    const Varyings at_k = VaryingsOf(corners[triangle.k]);
    if (std::max({at_i[kLoad], at_j[kLoad], at_k[kLoad]}) <= 0) continue;
    Gradient gradient{.top = at_i};
    for (int v = 0; v < kVaryings; ++v) {
      std::tie(gradient.per_x[v], gradient.per_y[v]) =
          triangle.Slopes(at_i[v], at_j[v], at_k[v]);
    }
    const bool solid =
        std::min({at_i[kLoad], at_j[kLoad], at_k[kLoad], at_i[kOpacity],
                  at_j[kOpacity], at_k[kOpacity]}) >= 1;
    // As in the washes of sky and ground, which are most of the paint.
    const bool upright = std::abs(gradient.per_x[kU]) < kNoDrift &&
                         gradient.per_x[kV] >= 0 &&
                         gradient.per_x[kV] * kMostLanes < kBrushWindow;
    const auto paint =
        solid
            ? (upright ? BrushTriangle<true, true> : BrushTriangle<true, false>)
            : (upright ? BrushTriangle<false, true>
                       : BrushTriangle<false, false>);
    paint(triangle, gradient, brush, canvas);
  }
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(BrushAll);

BrushColumns::BrushColumns(std::span<const std::uint8_t> brush)
    : bytes_(2 * kBrushSide * kBrushPitch) {
  for (std::size_t at = 0; at < brush.size(); ++at) {
    const std::size_t x = at / 2 % kBrushSide;
    const std::size_t y = at / 2 / kBrushSide;
    const std::size_t place = (at % 2 * kBrushSide + x) * kBrushPitch + y;
    bytes_[place] = bytes_[place + kBrushSide] = brush[at];
  }
}

void PaintBrushwork(std::span<const Corner> corners,
                    std::span<const std::uint32_t> indices,
                    const BrushColumns& brush, Premultiplied& canvas) {
  HWY_DYNAMIC_DISPATCH(BrushAll)(corners, indices, brush.data(), canvas.pixels);
}

}  // namespace gambol
#endif
