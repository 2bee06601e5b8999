#include "paint/brushwork.h"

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

Varyings VaryingsOf(const Corner& corner) {
  return {static_cast<float>(corner.colour.red),
          static_cast<float>(corner.colour.green),
          static_cast<float>(corner.colour.blue),
          static_cast<float>(corner.opacity) / 255,
          corner.load,
          corner.texel.x,
          corner.texel.y};
}

HWY_INLINE void BrushSpan(const std::int32_t* brush, const Varyings& first,
                          const Varyings& step, std::int32_t* pixels,
                          int count) {
  const hn::CappedTag<float, 8> floats;
  const hn::RebindToSigned<decltype(floats)> integers;
  const auto set = [&](float value) HWY_ATTR { return hn::Set(floats, value); };
  const auto byte = [&](auto word, int shift) HWY_ATTR {
    return hn::ConvertTo(floats, hn::And(hn::ShiftRightSame(word, shift),
                                         hn::Set(integers, 255)));
  };
  const auto within = [&](auto value, float most) HWY_ATTR {
    return hn::Min(hn::Max(value, set(0)), set(most));
  };
  const int lanes = static_cast<int>(hn::Lanes(floats));
  for (int done = 0; done < count; done += lanes) {
    const auto along = hn::Iota(floats, static_cast<float>(done));
    const auto at = [&](int varying) HWY_ATTR {
      return hn::MulAdd(along, set(step[varying]), set(first[varying]));
    };
    const auto texel = [&](float scale) HWY_ATTR {
      const auto wrapped = [&](int varying) HWY_ATTR {
        return hn::And(
            hn::NearestInt(hn::MulAdd(at(varying), set(scale), set(-0.5F))),
            hn::Set(integers, kBrushSide - 1));
      };
      static_assert(kBrushSide == 1 << 9);
      return hn::GatherIndex(
          integers, brush, hn::Or(hn::ShiftLeft<9>(wrapped(kV)), wrapped(kU)));
    };
    const auto tone = hn::MulAdd(byte(texel(kToneScale), 0),
                                 set(kToneDepth / 255), set(-kToneDepth / 2));
    const auto caught = hn::MulAdd(byte(texel(1), 8), set(-4.0F / 255),
                                   hn::Mul(at(kLoad), set(5)));
    const auto cover =
        hn::IfThenElseZero(hn::FirstN(floats, count - done),
                           hn::Mul(within(caught, 1), at(kOpacity)));
    const auto under = hn::LoadU(integers, pixels + done);
    auto mixed = hn::Set(integers, ~0xFFFFFF);
    for (int channel = kRed; channel <= kBlue; ++channel) {
      const auto paint =
          within(hn::MulAdd(tone, hn::Add(at(channel), set(255 * kToneFloor)),
                            at(channel)),
                 255);
      const auto old = byte(under, 8 * channel);
      mixed =
          hn::Or(mixed, hn::ShiftLeftSame(hn::NearestInt(hn::MulAdd(
                                              hn::Sub(paint, old), cover, old)),
                                          8 * channel));
    }
    hn::StoreU(mixed, integers, pixels + done);
  }
}

}  // namespace

void BrushAll(std::span<const Corner> corners,
              std::span<const std::uint32_t> indices, const std::int32_t* brush,
              cv::Mat4b& canvas) {
  for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
    const ScanTriangle triangle(&indices[first],
                                [&](std::uint32_t at)
                                    HWY_ATTR { return corners[at].at; });
    if (triangle.empty()) continue;
    const Varyings at_i = VaryingsOf(corners[triangle.i]);
    const Varyings at_j = VaryingsOf(corners[triangle.j]);
    const Varyings at_k = VaryingsOf(corners[triangle.k]);
    Varyings per_x;
    Varyings per_y;
    for (int v = 0; v < kVaryings; ++v) {
      std::tie(per_x[v], per_y[v]) = triangle.Slopes(at_i[v], at_j[v], at_k[v]);
    }
    triangle.ForEachSpan(
        canvas.size(), [&](int row, int left, int count, Vec2 offset) HWY_ATTR {
          Varyings start;
          for (int v = 0; v < kVaryings; ++v) {
            start[v] = at_i[v] + per_x[v] * offset.x + per_y[v] * offset.y;
          }
          BrushSpan(brush, start, per_x, canvas.ptr<std::int32_t>(row) + left,
                    count);
        });
  }
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(BrushAll);

void PaintBrushwork(std::span<const Corner> corners,
                    std::span<const std::uint32_t> indices,
                    std::span<const std::int32_t> brush,
                    Premultiplied& canvas) {
  HWY_DYNAMIC_DISPATCH(BrushAll)(corners, indices, brush.data(), canvas.pixels);
}

}  // namespace gambol
#endif
