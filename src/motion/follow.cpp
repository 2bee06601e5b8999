#include "motion/follow.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "core/parallel.h"
#include "image/box.h"
#include "image/frame.h"
#include "image/pieces.h"
#include "image/premultiply.h"
#include "image/shrink.h"

namespace gambol {
namespace {

constexpr int kTrunkSide = 160;  // Pixels, at most, that a frame is reduced to.
// Blurred by this share of the trunk's depth, a limb stays under the level
// below, and the trunk rises over it.
constexpr double kTrunkBlur = 0.5;
constexpr double kTrunkLevel = 0.55;
constexpr int kTrunkReach = 4;  // Reduced pixels from the centre of its mass.

constexpr int kPartSamples = 300;
constexpr int kPartReach = 9;  // Pixels from where the frame before had it.
// Levels, over four channels. A sample further off is hidden, and counts no
// more.
constexpr int kHiddenLevels = 120;
// A place must cost under this share of the body's place to be believed.
constexpr double kClearlyBetter = 0.7;

constexpr int kPatchSide = 56;   // Pixels, at most, that a part is reduced to.
constexpr int kPatchVotes = 15;  // Frames that say what is usual.
constexpr int kForeignLevels = 28;     // In any channel.
constexpr double kLeastPasser = 0.01;  // Of the patch.

cv::Mat1f CoverOf(const Picture& frame, int halvings) {
  cv::Mat1b alpha;
  cv::extractChannel(frame, alpha, kAlpha);
  return cv::Mat1f(Halved(alpha, halvings)) / 255;
}

cv::Mat1f TrunkOf(const cv::Mat1f& cover, double blur) {
  cv::Mat1f trunk;
  cv::GaussianBlur(cover, trunk, {}, blur, blur, cv::BORDER_CONSTANT);
  return cv::max(trunk - kTrunkLevel, 0);
}

cv::Point2d CentreOf(const cv::Mat1f& mass) {
  const cv::Moments moments = cv::moments(mass);
  return cv::Point2d(moments.m10, moments.m01) / std::max(moments.m00, 1e-9);
}

// Where between three samples their parabola turns.
double TurnBetween(double before, double at, double after) {
  const double bend = before - 2 * at + after;
  return bend == 0 ? 0 : std::clamp((before - after) / (2 * bend), -1.0, 1.0);
}

cv::Point2d Register(const cv::Mat1f& from, const cv::Mat1f& to) {
  const cv::Rect whole({}, from.size());
  const auto overlap = [&](cv::Point shift) {
    const cv::Rect box = whole & (whole + shift);
    return box.empty() ? 0 : to(box).dot(from(box - shift));
  };
  cv::Point best = CentreOf(to) - CentreOf(from);
  for (int step = 0; step < 2 * kTrunkReach; ++step) {
    const cv::Point next =
        std::ranges::max({best, best + cv::Point(1, 0), best - cv::Point(1, 0),
                          best + cv::Point(0, 1), best - cv::Point(0, 1)},
                         {}, overlap);
    if (next == best) break;
    best = next;
  }
  const auto refined = [&](cv::Point axis) {
    return TurnBetween(overlap(best - axis), overlap(best),
                       overlap(best + axis));
  };
  return {best.x + refined({1, 0}), best.y + refined({0, 1})};
}

std::vector<cv::Point> SamplesOf(const Mask& part) {
  std::vector<cv::Point> all;
  cv::findNonZero(part, all);
  if (all.size() <= kPartSamples) return all;
  cv::RNG random(1);
  std::vector<cv::Point> samples(kPartSamples);
  for (cv::Point& sample : samples) {
    sample = all[random(static_cast<unsigned>(all.size()))];
  }
  return samples;
}

// For each of the `shifts`, how unlike the samples are to the frame there.
cv::Mat1i Mismatches(const Picture& reference,
                     std::span<const cv::Point> samples, const Picture& frame,
                     cv::Rect shifts) {
  cv::Mat1i gains = cv::Mat1i::zeros(shifts.size());  // Over being hidden.
  for (const cv::Point at : samples) {
    const cv::Vec4i own = reference(at);
    const cv::Point corner = shifts.tl() + at;
    const cv::Rect seen =
        (shifts + at) & cv::Rect(0, 0, frame.cols, frame.rows);
    for (int y = seen.y; y < seen.br().y; ++y) {
      const auto* pixels = frame.ptr<std::uint32_t>(y, seen.x);
      int* __restrict row = &gains(y - corner.y, seen.x - corner.x);
      // Written for the compiler to vectorise.
      for (int x = 0; x < seen.width; ++x) {
        int apart = 0;
        for (int c = 0; c < 4; ++c) {
          apart +=
              std::abs(static_cast<int>(pixels[x] >> 8 * c & 255) - own[c]);
        }
        row[x] += std::max(kHiddenLevels - apart, 0);
      }
    }
  }
  return static_cast<int>(samples.size()) * kHiddenLevels - gains;
}

int Mismatch(const Picture& reference, std::span<const cv::Point> samples,
             const Picture& frame, cv::Point shift) {
  return Mismatches(reference, samples, frame, {shift, cv::Size(1, 1)})(0);
}

cv::Mat4b MedianOf(std::span<const cv::Mat4b> patches) {
  const std::size_t count = std::min<std::size_t>(patches.size(), kPatchVotes);
  cv::Mat4b median(patches[0].size());
  std::vector<std::uint8_t> votes(count);
  for (std::size_t byte = 0; byte < 4 * median.total(); ++byte) {
    for (std::size_t i = 0; i < count; ++i) {
      votes[i] = patches[i * patches.size() / count].data[byte];
    }
    std::ranges::nth_element(votes, votes.begin() + std::ssize(votes) / 2);
    median.data[byte] = votes[count / 2];
  }
  return median;
}

}  // namespace

std::vector<cv::Point2d> FollowBody(const Picture& reference,
                                    std::span<const Picture> frames) {
  const int halvings =
      std::min(HalvingsToFit(PaintedBounds(reference).size(), kTrunkSide),
               HalvingsToFit(reference.size(), kTrunkSide));
  const cv::Mat1f cover = CoverOf(reference, halvings);
  cv::Mat1f depth;
  cv::distanceTransform(CropMask(cover > 0.5, Inflated({{}, cover.size()}, 1)),
                        depth, cv::DIST_L2, 3);
  const double blur = std::max(0.5, kTrunkBlur * cv::norm(depth, cv::NORM_INF));
  const cv::Mat1f trunk = TrunkOf(cover, blur);
  const cv::Point2d bias = Register(trunk, trunk);
  std::vector<cv::Point2d> shifts(frames.size());
  ParallelFor(static_cast<int>(frames.size()), [&](int i) {
    const cv::Mat1f moved = TrunkOf(CoverOf(frames[i], halvings), blur);
    shifts[i] = (Register(trunk, moved) - bias) * (1 << halvings);
  });
  return shifts;
}

std::vector<cv::Point> FollowPart(const Picture& reference, const Mask& part,
                                  std::span<const Picture> frames,
                                  std::span<const cv::Point2d> body) {
  const std::vector<cv::Point> samples =
      SamplesOf(part & Silhouette(reference));
  std::vector<cv::Point> shifts;
  cv::Point stray;  // From the body's place, in the frame before.
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const cv::Point with_body = body[i];
    cv::Point best = with_body;
    int least =
        cvFloor(kClearlyBetter * Mismatch(reference, samples, frames[i], best));
    const auto search = [&](cv::Point middle, int reach) {
      const cv::Rect around = Inflated({middle, cv::Size(1, 1)}, reach);
      double cost = 0;
      cv::Point place;
      cv::minMaxLoc(Mismatches(reference, samples, frames[i], around), &cost,
                    nullptr, &place);
      if (cost >= least) return;
      least = cvRound(cost);
      best = around.tl() + place;
    };
    search(with_body, 1);
    search(with_body + stray, kPartReach);
    stray = best - with_body;
    shifts.push_back(best);
  }
  return shifts;
}

std::vector<int> FramesThatLose(const Picture& reference, const Mask& part,
                                std::span<const Picture> frames,
                                std::span<const cv::Point> shifts) {
  const std::vector<cv::Point> samples =
      SamplesOf(part & Silhouette(reference));
  const int half_hidden = static_cast<int>(samples.size()) * kHiddenLevels / 2;
  std::vector<int> lost;
  for (int i = 0; i < std::ssize(frames); ++i) {
    if (Mismatch(reference, samples, frames[i], shifts[i]) >= half_hidden) {
      lost.push_back(i);
    }
  }
  return lost;
}

std::vector<Mask> FindPassers(std::span<const Picture> frames, cv::Rect box,
                              std::span<const cv::Point> shifts) {
  const double scale =
      std::min(1.0, 1.0 * kPatchSide / std::max(box.width, box.height));
  const cv::Size size(cvCeil(box.width * scale), cvCeil(box.height * scale));
  const int count = static_cast<int>(frames.size());
  std::vector<cv::Mat4b> patches(count);
  ParallelFor(count, [&](int i) {
    patches[i] =
        ShrinkByArea(Premultiply(Crop(frames[i], box + shifts[i])), size)
            .pixels;
  });
  // The part may itself slip by a pixel or two.
  const cv::Mat4b usual = MedianOf(patches);
  cv::Mat4b lowest;
  cv::Mat4b highest;
  cv::erode(usual, lowest, {}, {-1, -1}, 2);
  cv::dilate(usual, highest, {}, {-1, -1}, 2);
  const Mask part = Silhouette(lowest);
  Mask inside = Shrunk(part, 2);
  cv::rectangle(inside, {{}, size}, 0);
  lowest -= cv::Scalar::all(kForeignLevels);
  highest += cv::Scalar::all(kForeignLevels);

  std::vector<Mask> passers(count);
  ParallelFor(count, [&](int i) {
    Mask familiar;
    cv::inRange(patches[i], lowest, highest, familiar);
    // Closed, to join the two outlines of a sleeve of the part's own colour.
    const Mask foreign = Silhouette(patches[i]) & part & ~familiar;
    Mask found = Mask::zeros(size);
    for (const Piece& piece : FindPieces(Shrunk(Grown(foreign, 3), 3))) {
      if (piece.area >= kLeastPasser * size.area() &&
          piece.Least(inside) == 0) {
        piece.Paint(found, 255);
      }
    }
    if (cv::countNonZero(found) == 0) return;
    cv::resize(Grown(found, 1), passers[i], box.size(), 0, 0,
               cv::INTER_NEAREST);
  });
  return passers;
}

Mask CropMask(const Mask& mask, cv::Rect box) {
  Mask cropped = Mask::zeros(box.size());
  const cv::Rect shared = box & cv::Rect({}, mask.size());
  if (!shared.empty()) mask(shared).copyTo(cropped(shared - box.tl()));
  return cropped;
}

}  // namespace gambol
