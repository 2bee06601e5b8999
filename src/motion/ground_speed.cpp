#include "motion/ground_speed.h"

#include <set>

#include "core/parallel.h"
#include "image/shrink.h"
#include "motion/distance.h"
#include "motion/match.h"
#include "motion/seam.h"
#include "motion/soles.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr double kWorkingHeight = 160;  // Pixels; finer is slower and no surer.
// In body heights.
constexpr double kLongestStride = 3;
constexpr double kShortestStride = 0.1;
constexpr double kToeWander = 0.05;  // While the foot is planted.

// Of the ground's slide; a foot that rolls from heel to toe is within this.
constexpr double kPlanted = 0.4;
constexpr double kLeastAgreement = 0.4;  // Slides for each drawing.
// With fewer drawings, a foot in the air is too easily matched with another.
constexpr int kSmoothDrawings = 11;
constexpr std::size_t kEnoughSlides = 6;  // For a mean that is steady.
// A lesser slope is the lifting of heels, in a walk seen from the side.
constexpr double kLevelSlope = 0.2;
// Of a cycle: a planted foot may be hidden for this long, and is down for more.
constexpr double kGlimpse = 0.12;

// How one sole moves from its drawing to the next.
struct Slide {
  int drawing = 0;
  cv::Rect sole;
  cv::Point2d shift;

  [[nodiscard]] double Slope() const { return shift.y / shift.x; }
};
using Slides = std::vector<Slide>;

std::vector<Premultiplied> Shrunk(std::span<const Premultiplied> frames,
                                  int factor) {
  std::vector<Premultiplied> small(frames.size());
  ParallelFor(std::ssize(frames), [&](int i) {
    const cv::Size size = frames[i].pixels.size() / factor;
    small[i] =
        ShrinkByArea({frames[i].pixels(cv::Rect({0, 0}, size * factor))}, size);
  });
  return small;
}

// `lasts` holds the last frame of each drawing.
Slides MeasureSlides(std::span<const Premultiplied> frames,
                     std::span<const int> lasts, double height) {
  const int drawings = static_cast<int>(lasts.size());
  const int reach = cvCeil(kLongestStride * height / std::max(drawings, 8));
  std::vector<Slides> by_drawing(drawings);
  ParallelFor(drawings, [&](int i) {
    const Premultiplied& from = frames[lasts[i]];
    const Premultiplied& to = frames[(lasts[i] + 1) % frames.size()];
    for (const cv::Rect& sole : FindSoles(from, height)) {
      by_drawing[i].push_back(
          {i, sole, FindShift(from, to, sole, {}, {reach, reach / 3 + 1})});
      if (drawings < kSmoothDrawings) break;
    }
  });
  Slides slides;
  for (const Slides& some : by_drawing) {
    slides.insert(slides.end(), some.begin(), some.end());
  }
  return slides;
}

Slides Like(Slides slides, cv::Point2d shift) {
  std::erase_if(slides, [&](const Slide& slide) {
    return cv::norm(slide.shift - shift) >= kPlanted * cv::norm(shift);
  });
  return slides;
}

cv::Point2d MeanShift(std::span<const Slide> slides) {
  cv::Point2d sum;
  for (const Slide& slide : slides) sum += slide.shift;
  return sum / std::max<double>(slides.size(), 1);
}

// The largest group that agrees.
Slides Consensus(const Slides& slides) {
  Slides best;
  for (const Slide& typical : slides) {
    Slides group = Like(slides, MeanShift(Like(slides, typical.shift)));
    if (group.size() > best.size()) best = std::move(group);
  }
  return best;
}

// The ground's slide, from the half of the planted feet that keep best to its
// line. The others are rolling on heel or toe, and lag behind it.
cv::Point2d GroundShift(Slides planted) {
  std::vector<double> slopes;
  for (const Slide& slide : planted) slopes.push_back(slide.Slope());
  const double usual = Median(slopes);
  const double line = std::abs(usual) < kLevelSlope ? 0 : usual;
  std::ranges::sort(planted, {}, [&](const Slide& slide) {
    return std::abs(slide.Slope() - line);
  });
  const std::size_t flat =
      std::max(planted.size() / 2, std::min(planted.size(), kEnoughSlides));
  const double across = MeanShift(std::span(planted).first(flat)).x;
  return {across, line == 0 ? 0 : line * across};
}

// The drawings in which a toe lies on ground that was bare, and stays there.
std::set<int> Landings(const Slides& planted, cv::Point2d ground, int drawings,
                       double height) {
  const int glimpse = std::max(1, cvRound(kGlimpse * drawings));
  const double wander = kToeWander * height;
  const auto toe = [&](const Slide& slide) {
    return ground.x < 0 ? slide.sole.br().x : -slide.sole.x;
  };
  std::set<int> landings;
  for (const Slide& slide : planted) {
    bool was_covered = false;
    int stays = 0;
    for (const Slide& other : planted) {
      const int later = std::remainder(other.drawing - slide.drawing, drawings);
      if (later == 0 || std::abs(later) > glimpse + 1) continue;
      const double ahead = toe(other) + later * std::abs(ground.x) - toe(slide);
      was_covered |= later < 0 && ahead > -wander && ahead < other.sole.width;
      stays += later > 0 && std::abs(ahead) < wander;
    }
    if (!was_covered && stays >= glimpse - 1 &&
        !landings.contains(slide.drawing - 1)) {
      landings.insert(slide.drawing);
    }
  }
  return landings;
}

}  // namespace

std::optional<Tread> MeasureTread(std::span<const Premultiplied> loop,
                                  std::span<const Body> bodies) {
  const int factor = std::clamp(cvRound(UsualHeight(bodies) / kWorkingHeight),
                                1, loop.front().pixels.cols);
  const double height = UsualHeight(bodies) / factor;
  const std::vector<Premultiplied> frames = Shrunk(loop, factor);
  std::vector<double> steps = Steps(frames);
  steps.push_back(Distance(frames.back(), frames.front()));
  const std::vector<int> lasts = Changes(steps);
  const int drawings = static_cast<int>(lasts.size());
  const int count = static_cast<int>(loop.size());

  const Slides slides = MeasureSlides(frames, lasts, height);
  const Slides planted = Consensus(slides);
  const cv::Point2d mean = MeanShift(planted);
  if (std::ssize(planted) < std::max(3.0, kLeastAgreement * drawings) ||
      cv::norm(mean) * drawings < kShortestStride * height ||
      std::abs(mean.x) < std::abs(mean.y)) {
    return std::nullopt;
  }
  const cv::Point2d ground = GroundShift(planted);
  Tread tread{.travel = -ground * factor * drawings / count};
  for (const int drawing : Landings(planted, ground, drawings, height)) {
    tread.landings.push_back((lasts[(drawing + drawings - 1) % drawings] + 1) %
                             count);
  }
  std::ranges::sort(tread.landings);
  return tread;
}

}  // namespace gambol
