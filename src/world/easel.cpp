#include "world/easel.h"

#include "puppet/wobble.h"

namespace gambol {
namespace {

// Units:
constexpr float kLongestEdge = 30;
constexpr float kWobble = 3.4F;
constexpr float kWobbleLength = 48;
constexpr float kFringeWidth = 2.6F;

constexpr Dab kFringeDab = Dab(Pigment::kFringe).Dry(62);

int Pieces(float length, int least) {
  return std::max(static_cast<int>(length / kLongestEdge) + 1, least);
}

float Share(int index, int count) {
  return static_cast<float>(index) / static_cast<float>(count);
}

void AddTriangle(Collage& collage, std::uint32_t a, std::uint32_t b,
                 std::uint32_t c) {
  for (const std::uint32_t index : {a, b, c}) collage.indices.push_back(index);
}

}  // namespace

float Easel::Between(float low, float high) {
  return chance_.Between(low, high);
}

float Easel::About(float middle, float spread) {
  return chance_.About(middle, spread);
}

bool Easel::Fringes(Dab dab) const { return fringed_ && dab.load == 100; }

void Easel::AddPoint(Collage& collage, Vec2 at, Dab dab) const {
  // The fringe strays on its own, so that it comes and goes along an edge.
  if (&collage == &fringe_) at += Wobble(at, kWobbleLength, seed_ + 1) * 2;
  collage.points.push_back(
      {at + Wobble(at, kWobbleLength, seed_) * kWobble, dab});
}

void Easel::AddEdge(Vec2 from, Vec2 to) {
  const int pieces = Pieces(Distance(from, to), 1);
  for (int piece = 0; piece < pieces; ++piece) {
    shape_.push_back(Lerp(from, to, Share(piece, pieces)));
  }
}

// Clockwise from the left, without its last point.
void Easel::AddEllipse(Vec2 centre, Vec2 radii, float angle, float turns) {
  const int pieces =
      5 + static_cast<int>(turns * 2.2F * std::sqrt(radii.x + radii.y));
  for (int piece = 0; piece < pieces; ++piece) {
    const Vec2 way = Rotated({-1, 0}, 2 * kPi * turns * Share(piece, pieces));
    shape_.push_back(centre +
                     Rotated({way.x * radii.x, way.y * radii.y}, angle));
  }
}

void Easel::Fan(Vec2 middle, Dab dab, Dab rim) {
  const std::uint32_t count = shape_.size();
  const auto fill = [&](Collage& collage, Dab inner, Dab outer, float spread) {
    const std::uint32_t hub = collage.points.size();
    AddPoint(collage, middle, inner);
    for (std::uint32_t i = 0; i < count; ++i) {
      Vec2 out = Perpendicular(Normalized(shape_[(i + 1) % count] -
                                          shape_[(i + count - 1) % count]));
      if (Dot(out, shape_[i] - middle) < 0) out = -out;
      AddPoint(collage, shape_[i] + out * spread, outer);
      AddTriangle(collage, hub, hub + 1 + i, hub + 1 + (i + 1) % count);
    }
  };
  // Specks lie on something else, or are too small to have an edge.
  constexpr float kSpeck = 12;
  if (Fringes(rim) && Distance(middle, shape_[0]) > kSpeck) {
    fill(fringe_, kFringeDab, kFringeDab, kFringeWidth);
  }
  fill(paint_, dab, rim, 0);
  shape_.clear();
}

void Easel::Ribbon(Dab dab) {
  const auto fill = [&](Collage& collage, Dab with, float spread) {
    const std::uint32_t first = collage.points.size();
    for (std::uint32_t i = 0; i < shape_.size(); ++i) {
      AddPoint(collage,
               shape_[i] + Normalized(shape_[i] - shape_[i ^ 1]) * spread,
               with);
      if (i >= 2) AddTriangle(collage, first + i - 2, first + i - 1, first + i);
    }
  };
  // A thin line would be more fringe than paint.
  constexpr float kThin = 9;
  const std::size_t waist = shape_.size() / 4 * 2;
  if (Fringes(dab) && Distance(shape_[waist], shape_[waist + 1]) > kThin) {
    fill(fringe_, kFringeDab, kFringeWidth);
  }
  fill(paint_, dab, 0);
  shape_.clear();
}

void Easel::Patch(std::initializer_list<Vec2> outline, Dab dab) {
  Vec2 sum;
  Vec2 before = *(outline.end() - 1);
  for (const Vec2 point : outline) {
    AddEdge(before, point);
    before = point;
    sum += point;
  }
  Fan(sum / static_cast<float>(outline.size()), dab, dab);
}

void Easel::Slab(Vec2 top_left, Vec2 bottom_right, Dab dab) {
  Patch({top_left,
         {bottom_right.x, top_left.y},
         bottom_right,
         {top_left.x, bottom_right.y}},
        dab);
}

void Easel::Oval(Vec2 centre, Vec2 radii, Dab dab, float angle) {
  AddEllipse(centre, radii, angle, 1);
  Fan(centre, dab, dab);
}

void Easel::Spot(Vec2 centre, float radius, Dab dab) {
  Oval(centre, {radius, radius}, dab);
}

void Easel::Glow(Vec2 centre, Vec2 radii, Dab dab) {
  AddEllipse(centre, radii, 0, 1);
  Fan(centre, dab, dab.Dry(0));
}

void Easel::Arch(Vec2 foot, float width, float height, Dab dab) {
  const Vec2 half{width / 2, 0};
  const float rise = std::min(half.x, height - 1);
  const Vec2 spring = foot - Vec2{0, height - rise};
  AddEllipse(spring, {half.x, rise}, 0, 0.5F);
  AddEdge(spring + half, foot + half);
  AddEdge(foot + half, foot - half);
  AddEdge(foot - half, spring - half);
  Fan(foot - Vec2{0, height / 2}, dab, dab);
}

void Easel::Star(Vec2 centre, float outer, float inner, int points, Dab dab) {
  for (int i = 0; i < 2 * points; ++i) {
    shape_.push_back(centre + Rotated({0, i % 2 == 0 ? -outer : -inner},
                                      kPi * Share(i, points)));
  }
  Fan(centre, dab, dab);
}

void Easel::Sweep(const Curve& curve, float first_width, float last_width,
                  float belly, Dab dab) {
  const int pieces = Pieces(0.7F * Distance(curve.from, curve.to),
                            belly > 0 ? 6 : (curve.pull == curve.from ? 1 : 3));
  for (int piece = 0; piece <= pieces; ++piece) {
    const float t = Share(piece, pieces);
    const float width = std::lerp(first_width, last_width, t) +
                        belly * std::sin(kPi * t * (1.3F - 0.3F * t));
    const Vec2 side =
        Perpendicular(Normalized(curve.At(t + 0.02F) - curve.At(t))) *
        (width / 2);
    shape_.push_back(curve.At(t) - side);
    shape_.push_back(curve.At(t) + side);
  }
  Ribbon(dab);
}

void Easel::Stem(const Curve& curve, float first_width, float last_width,
                 Dab dab) {
  Sweep(curve, first_width, last_width, 0, dab);
}

void Easel::Rule(Vec2 from, Vec2 to, float width, Dab dab) {
  Sweep({from, from, to}, width, width, 0, dab);
}

void Easel::Leaf(const Curve& curve, float width, Dab dab) {
  Sweep(curve, 1, 1, width, dab);
}

void Easel::Ring(Vec2 centre, Vec2 radii, float width, Dab dab) {
  const int pieces = Pieces(2 * (radii.x + radii.y), 16);
  for (int piece = 0; piece <= pieces; ++piece) {
    const Vec2 way = Rotated({1, 0}, 2 * kPi * Share(piece, pieces));
    const Vec2 at = centre + Vec2{way.x * radii.x, way.y * radii.y};
    shape_.push_back(at - way * (width / 2));
    shape_.push_back(at + way * (width / 2));
  }
  Ribbon(dab);
}

void Easel::DryBrush(Vec2 wet, Vec2 also_wet, Vec2 dry, Vec2 also_dry,
                     Dab dab) {
  const std::uint32_t first = paint_.points.size();
  const int pieces = Pieces(Distance(wet, also_wet), 1);
  for (int piece = 0; piece <= pieces; ++piece) {
    AddPoint(paint_, Lerp(wet, also_wet, Share(piece, pieces)), dab);
    AddPoint(paint_, Lerp(dry, also_dry, Share(piece, pieces)), dab.Dry(0));
  }
  for (std::uint32_t i = first + 2; i < paint_.points.size(); ++i) {
    AddTriangle(paint_, i - 2, i - 1, i);
  }
}

Collage Easel::Finish() {
  const std::uint32_t first = fringe_.points.size();
  for (const Collage::Point& point : paint_.points) {
    fringe_.points.push_back(point);
  }
  for (const std::uint32_t index : paint_.indices) {
    fringe_.indices.push_back(first + index);
  }
  return std::move(fringe_);
}

}  // namespace gambol
