#include "cut/chords.h"

#include <algorithm>
#include <optional>

#include "cut/capsules.h"
#include "cut/paintwork.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr int kDirections = 24;  // In half a turn.
constexpr int kSamePaint = 14;   // Levels.
// Pixels of soft edge that may lie between sound paint and the gap.
constexpr int kMostFringe = 3;
// Of a chord's length, the least that each end's paint must run on for. Two
// dots that happen to face each other are not a stripe.
constexpr float kLeastRun = 0.2F;

// The pixels along a ray, one to each column or row.
struct Ray {
  Vec2 start;
  Vec2 step;

  [[nodiscard]] cv::Point operator[](int steps) const {
    return PixelAt(start + step * static_cast<float>(steps));
  }
};

class ChordPainter {
 public:
  ChordPainter(const Picture& picture, const Mask& sound, const Mask& wanted)
      : picture_(picture),
        sound_(sound),
        wanted_(wanted),
        frame_({}, picture.size()),
        shortest_(picture.size(), HUGE_VALF),
        colours_(Picture::zeros(picture.size())) {}

  void Try(const Ray& ray, float longest) {
    const float stride = Length(ray.step);
    const std::optional<int> end = FarSide(ray, cvCeil(longest / stride));
    if (!end) return;
    const int run = cvCeil(kLeastRun * static_cast<float>(*end));
    // One pixel further in is clear of any soft edge.
    const cv::Point near = ray[-1];
    const cv::Point far = ray[*end + 1];
    if (!IsSound(near) || !IsSound(far) ||
        ColourGap(picture_(near), picture_(far)) > kSamePaint ||
        !RunsOn(ray, -1, -run) || !RunsOn(ray, *end + 1, run)) {
      return;
    }
    const float length = stride * static_cast<float>(*end);
    for (int i = 1; i < *end; ++i) {
      const cv::Point at = ray[i];
      if (length >= shortest_(at)) continue;
      shortest_(at) = length;
      const float t = static_cast<float>(i) / static_cast<float>(*end);
      colours_(at) =
          cv::Vec4f(picture_(near)) * (1 - t) + cv::Vec4f(picture_(far)) * t;
    }
  }

  [[nodiscard]] const Picture& colours() const { return colours_; }

 private:
  [[nodiscard]] bool IsSound(cv::Point at) const {
    return frame_.contains(at) && sound_(at) != 0;
  }

  // Steps to the first sound pixel beyond the gap, if the ray crosses one.
  [[nodiscard]] std::optional<int> FarSide(const Ray& ray, int most) const {
    int fringe = 0;
    bool crossed = false;
    for (int i = 1; i <= most && frame_.contains(ray[i]); ++i) {
      if (sound_(ray[i]) != 0) return crossed ? std::optional(i) : std::nullopt;
      const bool in_gap = wanted_(ray[i]) != 0;
      crossed = crossed || in_gap;
      fringe = in_gap ? 0 : fringe + 1;
      if (fringe > kMostFringe) break;
    }
    return std::nullopt;
  }

  // Whether no other colour is met within `steps` of an end.
  [[nodiscard]] bool RunsOn(const Ray& ray, int end, int steps) const {
    const int sense = steps < 0 ? -1 : 1;
    for (int i = end + sense; i != end + steps + sense && IsSound(ray[i]);
         i += sense) {
      if (ColourGap(picture_(ray[i]), picture_(ray[end])) > 2 * kSamePaint) {
        return false;
      }
    }
    return true;
  }

  Picture picture_;
  Mask sound_;
  Mask wanted_;
  cv::Rect frame_;
  cv::Mat1f shortest_;
  Picture colours_;
};

}  // namespace

Picture ColoursOfChords(const Picture& picture, const Mask& sound,
                        const Mask& wanted, float longest) {
  std::array<Vec2, kDirections> steps;
  for (int i = 0; i < kDirections; ++i) {
    const Vec2 way = Rotated({1, 0}, kPi * static_cast<float>(i) / kDirections);
    steps[i] = way / std::max(std::abs(way.x), std::abs(way.y));
  }
  ChordPainter painter(picture, sound, wanted);
  const Mask shore = sound & ~Shrunk(sound, 1) & Grown(wanted, kMostFringe + 1);
  ForEachInside(shore, [&](cv::Point at) {
    for (const Vec2 step : steps) painter.Try({CentreOf(at), step}, longest);
  });
  return painter.colours();
}

}  // namespace gambol
