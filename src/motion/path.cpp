#include "motion/path.h"

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "motion/carry.h"
#include "motion/discord.h"
#include "motion/pull_back.h"

namespace gambol {
namespace {

// Levels, summed over the channels. Past this, paint is not the same paint.
constexpr float kOtherPaint = 120;
// Pixels by which there and back may miss the start before that tells.
constexpr float kRoundTrip = 3;
// Of the long side: how widely a path's bend, and what is in front, are shared.
constexpr float kBendBlur = 0.03F;
constexpr float kDepthBlur = 0.03F;
constexpr float kBendDoubt = 0.03F;  // Weight that pulls a bend to none.
constexpr float kBendGain = 1.2F;    // Makes up for what pooling takes from it.
constexpr float kBeyondDepth = 0.5F;
// Weights of a drawing: paint that is lost, and the place where paint should
// be, if that is clear or holds something else.
constexpr float kLeastTrust = 0.3F;
constexpr float kHiddenTrust = 0.02F;

// Weighted means of values round each pixel, kept on a coarse grid.
template <int kValues>
class Pool {
 public:
  using Values = cv::Vec<float, kValues>;

  Pool(cv::Size size, float blur)
      : size_(size),
        cell_(cvCeil(blur * std::max(size.width, size.height) / 3)),
        sums_(size / cell_ + cv::Size(1, 1), Values()),
        weights_(sums_.size(), 0.0F) {}

  void Add(cv::Point at, const Values& values, float weight) {
    const cv::Point cell(at.x / cell_, at.y / cell_);
    sums_(cell) += weight * values;
    weights_(cell) += weight;
  }

  [[nodiscard]] cv::Mat Means() {
    cv::blur(sums_, sums_, {3, 3});
    cv::blur(weights_, weights_, {3, 3});
    for (int i = 0; i < sums_.size().area(); ++i) {
      sums_[0][i] /= weights_[0][i] + kBendDoubt * cell_ * cell_;
    }
    cv::Mat means;
    cv::resize(sums_, means, sums_.size() * cell_);
    return means({{0, 0}, size_});
  }

 private:
  cv::Size size_;
  int cell_;
  cv::Mat_<Values> sums_;
  cv::Mat1f weights_;
};

// What is known of one drawing's paint, pixel by pixel.
struct Paint {
  Piece pixels;     // With a clear rim, which carries its outline.
  cv::Mat1f doubt;  // From 0 to 1, that it is found in the other drawing.
  cv::Mat1f depth;  // Greater is further behind.
  Flow bend;        // Half its acceleration.
};

Paint Study(const Approach& own, const Approach& other) {
  const cv::Size size = own.drawing.pixels.size();
  const Mask solid = Silhouette(own.drawing.pixels, kVisibleAlpha);
  Paint paint{.pixels = {.runs = FindRuns(Grown(solid, 1))},
              .doubt = cv::Mat1f::zeros(size)};
  Pool<1> hidden(size, kDepthBlur);
  Pool<2> bends(size, kBendBlur);
  const auto gap = static_cast<float>(own.beyond_gap);
  paint.pixels.ForEach([&](cv::Point at) {
    const cv::Vec2f move = own.onward.flow(at);
    const cv::Vec2f miss = move + other.onward.flow(Landing(at, move, size));
    const float astray = miss.dot(miss) / (kRoundTrip * kRoundTrip);
    const float found = (1 - own.onward.misfit(at)) / (1 + astray);
    paint.doubt(at) = 1 - found;
    const float misfit = own.beyond ? own.beyond->misfit(at) : 0;
    hidden.Add(at, {1 - found + kBeyondDepth * misfit}, 1);
    if (!own.beyond) return;
    bends.Add(at, (move + own.beyond->flow(at) / gap) / (1 + gap),
              found * (1 - misfit) * (1 - misfit));
  });
  paint.bend = bends.Means();
  paint.depth = hidden.Means();
  paint.pixels.ForEach([&](cv::Point at) {
    paint.depth(at) += paint.doubt(at) / 4 + (solid(at) == 0 ? kBehindAll : 0);
  });
  return paint;
}

// A mean of the bends at a path's two ends, `lean` of it the first's, that
// favours the lesser: a sharp one is a footfall or a turn, and acts only there.
cv::Vec2f Gentler(const cv::Vec2f& first, const cv::Vec2f& second, float lean) {
  const float early = lean * (1 + std::sqrt(second.dot(second)));
  const float late = (1 - lean) * (1 + std::sqrt(first.dot(first)));
  return kBendGain / (early + late) * (early * first + late * second);
}

// How far each pixel's paint has come, along its curve.
Flow Moves(const Approach& own, const Paint& paint, const Paint& other,
           float share, float own_bend) {
  Flow moves = Flow::zeros(paint.doubt.size());
  paint.pixels.ForEach([&](cv::Point at) {
    const cv::Vec2f move = own.onward.flow(at);
    const cv::Vec2f bend = Gentler(
        paint.bend(at), other.bend(Landing(at, move, moves.size())), own_bend);
    moves(at) = share * (move - (1 - share) * bend);
  });
  return moves;
}

// The way to one drawing from a pixel, and how far to believe what is there.
std::pair<cv::Vec2f, float> Claim(const Arrival& own, const Arrival& other,
                                  const Premultiplied& drawing, cv::Point at) {
  const bool solid_in_other = other.depth(at) < kBehindAll;
  const float trust = std::lerp(1.0F, kLeastTrust, own.doubt(at));
  if (own.depth(at) < kBehindAll) return {own.back(at), trust};
  if (own.weight(at) > 0 && !solid_in_other) return {own.back(at), trust};
  // Only the other drawing's paint is here. Paint where it would be in this one
  // may be hiding it; nothing there speaks against it.
  const cv::Vec2f way = other.onward(at);
  const bool covered =
      drawing.pixels(Landing(at, way, drawing.pixels.size()))[kAlpha] >=
      kSolidAlpha;
  if (!covered) return {way, std::lerp(1.0F, kLeastTrust, other.doubt(at))};
  return {way, solid_in_other ? kHiddenTrust : 0};
}

Sources Meet(const Arrival& from, const Arrival& to, const Approach& first,
             const Approach& second, float share) {
  const cv::Size size = from.weight.size();
  Sources sources{.ways = {Flow::zeros(size), Flow::zeros(size)},
                  .share = cv::Mat1f(size, share),
                  .reached = (from.weight > 0) | (to.weight > 0),
                  .sole = Mask::zeros(size)};
  ForEachInside(sources.reached, [&](cv::Point at) {
    const auto [back, early_trust] = Claim(from, to, first.drawing, at);
    const auto [onward, late_trust] = Claim(to, from, second.drawing, at);
    sources.ways[0](at) = back;
    sources.ways[1](at) = onward;
    // Time weighs only what both show: hidden paint is hidden all the way.
    const bool sole = std::min(early_trust, late_trust) <= kHiddenTrust;
    sources.sole(at) = sole ? 255 : 0;
    const float lean = sole ? 0.5F : share;
    sources.share(at) =
        lean * late_trust / (lean * late_trust + (1 - lean) * early_trust);
  });
  return sources;
}

}  // namespace

Passage PassageAlong(const Flow& flow, const Premultiplied& from,
                     const Premultiplied& to) {
  Passage passage{.flow = flow, .misfit = cv::Mat1f(from.pixels.size())};
  cv::Mat4b difference;
  cv::absdiff(from.pixels, PulledBack(to, passage.flow).pixels, difference);
  for (int y = 0; y < difference.rows; ++y) {
    for (int x = 0; x < difference.cols; ++x) {
      const cv::Vec4b& levels = difference(y, x);
      passage.misfit(y, x) = std::min(
          (levels[0] + levels[1] + levels[2] + levels[3]) / kOtherPaint, 1.0F);
    }
  }
  cv::blur(passage.misfit, passage.misfit, {3, 3});
  return passage;
}

Sources TraceSources(const Approach& first, const Approach& second,
                     float share) {
  const Paint early = Study(first, second);
  const Paint late = Study(second, first);
  // With a drawing beyond at one end only, that end bends the whole path.
  float late_bend = share;
  if (first.beyond.has_value() != second.beyond.has_value()) {
    late_bend = second.beyond ? 1 : 0;
  }
  const Load from{early.pixels, Moves(first, early, late, share, 1 - late_bend),
                  first.onward.flow, early.doubt, early.depth};
  const Load to{late.pixels, Moves(second, late, early, 1 - share, late_bend),
                second.onward.flow, late.doubt, late.depth};
  Sources sources = Meet(Carry(from), Carry(to), first, second, share);
  const cv::Mat1f discord =
      MeasureDiscord(first.drawing, second.drawing, sources);
  sources.guessed = sources.sole | (discord > 0.5);
  Prevail(discord, sources);
  DropStrays(first.drawing, second.drawing, discord, sources);
  sources.discord = ThickDiscord(discord, sources);
  return sources;
}

}  // namespace gambol
