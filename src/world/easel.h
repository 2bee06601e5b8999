#pragma once

#include <initializer_list>
#include <span>

#include "world/chance.h"
#include "world/collage.h"

namespace gambol {

// A quadratic curve, which `pull` draws towards itself.
struct Curve {
  Vec2 from;
  Vec2 pull;
  Vec2 to;

  [[nodiscard]] Vec2 At(float t) const {
    return Lerp(Lerp(from, pull, t), Lerp(pull, to, t), t);
  }
};

// Paints a collage, back to front. Every edge wobbles, as one cut by hand does.
class Easel {
 public:
  // If `fringed`, a thread of bare paper goes behind the whole.
  Easel(std::uint32_t seed, bool fringed)
      : chance_(seed), seed_(seed), fringed_(fringed) {}

  float Between(float low, float high);
  float About(float middle, float spread);
  bool Happens(float odds) { return Between(0, 1) < odds; }

  // All of the outline must be in sight of its middle.
  void Patch(std::initializer_list<Vec2> outline, Dab dab);
  void Slab(Vec2 top_left, Vec2 bottom_right, Dab dab);
  void Oval(Vec2 centre, Vec2 radii, Dab dab, float angle = 0);
  void Spot(Vec2 centre, float radius, Dab dab);
  // Round at the top. It is a dome if it is half as high as it is wide.
  void Arch(Vec2 foot, float width, float height, Dab dab);
  void Star(Vec2 centre, float outer, float inner, int points, Dab dab);
  void Stem(const Curve& curve, float first_width, float last_width, Dab dab);
  void Rule(Vec2 from, Vec2 to, float width, Dab dab);
  void Leaf(const Curve& curve, float width, Dab dab);
  void Ring(Vec2 centre, Vec2 radii, float width, Dab dab);

  // The brush runs dry: towards the rim, or from the first side to the second.
  void Glow(Vec2 centre, Vec2 radii, Dab dab);
  void DryBrush(Vec2 wet, Vec2 also_wet, Vec2 dry, Vec2 also_dry, Dab dab);

  [[nodiscard]] Collage Finish();

 private:
  void Fan(Vec2 middle, Dab dab, Dab rim);
  void Ribbon(Dab dab);
  void Sweep(const Curve& curve, float first_width, float last_width,
             float belly, Dab dab);
  void AddEllipse(Vec2 centre, Vec2 radii, float angle, float turns);
  void AddEdge(Vec2 from, Vec2 to);
  void AddPoint(Collage& collage, Vec2 at, Dab dab) const;
  [[nodiscard]] bool Fringes(Dab dab) const;

  Chance chance_;
  std::uint32_t seed_;
  bool fringed_;
  // The shape in hand: an outline, or the two sides of a ribbon in turn.
  std::vector<Vec2> shape_;
  Collage fringe_;
  Collage paint_;
};

}  // namespace gambol
