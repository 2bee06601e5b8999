#include "motion/between.h"

#include <map>
#include <opencv2/imgproc.hpp>

#include "core/parallel.h"
#include "image/box.h"
#include "image/premultiply.h"
#include "motion/between_faults.h"
#include "motion/path.h"
#include "motion/rags.h"

namespace gambol {
namespace {

// Pixels along the figure's long side, at most, at which motion is measured.
constexpr int kWorkingSide = 360;
constexpr int kWorkingMargin = 3;  // Clear pixels round the figure there.
constexpr int kSwingMargin = 6;    // A curved path may leave both drawings.
constexpr double kInertia = 0.9;   // The share of its speed that paint keeps.

// A part of a larger field, with its place there.
template <class Content>
struct Patch {
  Content content;
  cv::Rect box;
};

cv::Rect Scaled(cv::Rect box, int factor) {
  return {box.tl() * factor, box.size() * factor};
}

// The least box of whole working pixels that holds `box`.
cv::Rect Reduced(cv::Rect box, int factor) {
  return {cv::Point(box.x / factor, box.y / factor),
          cv::Point((box.br().x + factor - 1) / factor,
                    (box.br().y + factor - 1) / factor)};
}

Premultiplied Within(const Patch<Premultiplied>& patch, cv::Rect box) {
  return {Crop(patch.content.pixels, box - patch.box.tl())};
}

Passage Within(const Patch<Passage>& patch, cv::Rect box) {
  Passage passage{Flow::zeros(box.size()), cv::Mat1f::zeros(box.size())};
  const cv::Rect shared = patch.box & box;
  if (shared.empty()) return passage;
  patch.content.flow(shared - patch.box.tl())
      .copyTo(passage.flow(shared - box.tl()));
  patch.content.misfit(shared - patch.box.tl())
      .copyTo(passage.misfit(shared - box.tl()));
  return passage;
}

template <class Map, class Task>
void ForEachEntry(Map& map, const Task& task) {
  std::vector<typename Map::value_type*> entries;
  entries.reserve(map.size());
  for (auto& entry : map) entries.push_back(&entry);
  ParallelFor(static_cast<int>(entries.size()),
              [&](int i) { task(entries[i]->first, entries[i]->second); });
}

// The drawings that some moments need, and the motion between them.
class Motions {
 public:
  Motions(const std::function<Picture(int)>& frame,
          std::span<const Moment> moments) {
    for (const auto& [from, to, time, before, after] : moments) {
      passages_[std::minmax(from.frame, to.frame)];
      if (before) passages_[std::minmax(from.frame, before->frame)];
      if (after) passages_[std::minmax(to.frame, after->frame)];
    }
    for (const auto& [ends, passages] : passages_) {
      full_[ends.first];
      full_[ends.second];
    }
    ForEachEntry(full_, [&](int index, Patch<Premultiplied>& patch) {
      const Picture picture = frame(index);
      patch.box = PaintedBounds(picture, 1);
      if (patch.box.empty()) patch.box = {0, 0, 1, 1};
      patch.content = Premultiply(picture(patch.box));
    });
    for (const auto& [index, patch] : full_) {
      const int side = std::max(patch.box.width, patch.box.height);
      factor_ = std::max(factor_, (side + kWorkingSide - 1) / kWorkingSide);
      small_[index];
    }
    ForEachEntry(small_, [&](int index, Patch<Premultiplied>& patch) {
      patch.box =
          Inflated(Reduced(full_.at(index).box, factor_), kWorkingMargin);
      cv::resize(Within(full_.at(index), Scaled(patch.box, factor_)).pixels,
                 patch.content.pixels, patch.box.size(), 0, 0, cv::INTER_AREA);
    });
    ForEachEntry(passages_, [&](Ends ends, Passages& passages) {
      passages = Measure(ends, SketchFlows);
    });
    std::map<Ends, Passages> exact;
    std::map<Ends, Moment> users;
    for (const Moment& moment : moments) {
      exact[std::minmax(moment.from.frame, moment.to.frame)];
      users[std::minmax(moment.from.frame, moment.to.frame)] = moment;
    }
    ForEachEntry(exact, [&](Ends ends, Passages& passages) {
      const auto& [from, to, time, before, after] = users.at(ends);
      Flows expected = {Expected(from, to, before), Expected(to, from, after)};
      if (from.frame > to.frame) std::swap(expected[0], expected[1]);
      passages = Measure(ends, [&](const auto& first, const auto& second) {
        const Passages& sketch = passages_.at(ends);
        return FinishFlows(first, second,
                           {sketch[0].content.flow, sketch[1].content.flow},
                           expected);
      });
    });
    exact.merge(passages_);
    passages_ = std::move(exact);
  }

  [[nodiscard]] Between Make(const Moment& moment, double judge_scale) const {
    const auto& [from, to, time, before, after] = moment;
    const cv::Rect small = Inflated(BoxOf(from.frame, to.frame), kSwingMargin);
    const auto share = static_cast<float>(moment.share());
    const Approach first = ApproachOf(from, to, before, small);
    const Approach second = ApproachOf(to, from, after, small);
    const Sources sources = TraceSources(first, second, share);

    const cv::Rect box = Scaled(small, factor_);
    const Premultiplied early = Within(full_.at(from.frame), box);
    const Premultiplied late = Within(full_.at(to.frame), box);
    Premultiplied made = PaintBetween(early, late, sources);
    TrimRags(first.drawing, second.drawing, sources, made);
    const cv::Rect painted = PaintedBounds(made.pixels, 1);
    return {.paint = painted.empty() ? Picture(1, 1, cv::Vec4b())
                                     : Unpremultiply({made.pixels(painted)}),
            .box = painted + box.tl(),
            .fault = FindFault(made, early, late, share, sources.discord,
                               judge_scale)};
  }

 private:
  using Ends = std::pair<int, int>;                // Frames; the lower first.
  using Passages = std::array<Patch<Passage>, 2>;  // From that one, and back.

  [[nodiscard]] cv::Rect BoxOf(int first, int second) const {
    return small_.at(first).box | small_.at(second).box;
  }

  template <class Method>
  [[nodiscard]] Passages Measure(Ends ends, const Method& method) const {
    const cv::Rect box = BoxOf(ends.first, ends.second);
    const Premultiplied first = Within(small_.at(ends.first), box);
    const Premultiplied second = Within(small_.at(ends.second), box);
    const auto [there, back] = method(first, second);
    return {{{PassageAlong(there, first, second), box},
             {PassageAlong(back, second, first), box}}};
  }

  // The flow from `own` to `other`, if the paint kept its speed.
  [[nodiscard]] Flow Expected(const Drawing& own, const Drawing& other,
                              const std::optional<Drawing>& beyond) const {
    const cv::Rect box = BoxOf(own.frame, other.frame);
    if (!beyond) return PassageOf(own.frame, other.frame, box).flow;
    return PassageOf(own.frame, beyond->frame, box).flow *
           (kInertia * (other.time - own.time) / (beyond->time - own.time));
  }

  [[nodiscard]] Passage PassageOf(int from, int to, cv::Rect box) const {
    return Within(passages_.at(std::minmax(from, to))[from > to ? 1 : 0], box);
  }

  [[nodiscard]] Approach ApproachOf(const Drawing& own, const Drawing& other,
                                    const std::optional<Drawing>& beyond,
                                    cv::Rect box) const {
    Approach approach{.drawing = Within(small_.at(own.frame), box),
                      .onward = PassageOf(own.frame, other.frame, box)};
    if (beyond) {
      approach.beyond = PassageOf(own.frame, beyond->frame, box);
      approach.beyond_gap = (own.time - beyond->time) / (other.time - own.time);
    }
    return approach;
  }

  std::map<int, Patch<Premultiplied>> full_;
  std::map<int, Patch<Premultiplied>> small_;
  std::map<Ends, Passages> passages_;
  int factor_ = 1;  // Frame pixels to a working pixel.
};

}  // namespace

std::vector<Between> MakeBetweens(const std::function<Picture(int)>& frame,
                                  std::span<const Moment> moments,
                                  double judge_scale) {
  const Motions motions(frame, moments);
  std::vector<Between> betweens(moments.size());
  ParallelFor(static_cast<int>(moments.size()), [&](int i) {
    betweens[i] = motions.Make(moments[i], judge_scale);
  });
  return betweens;
}

}  // namespace gambol
