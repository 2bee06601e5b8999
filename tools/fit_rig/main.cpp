// Fits the rig finder's weights to random figures; see docs/rig.md.

#include <fmt/format.h>

#include <cstdio>
#include <opencv2/imgproc.hpp>

#include "core/files.h"
#include "core/parallel.h"
#include "fit_rig/learn.h"
#include "support/figures/dice.h"

namespace gambol::figures {
namespace {

// A step's lessons are split into a fixed number of shares, so that the
// result does not depend on the number of threads.
constexpr int kShares = 2;
constexpr int kLessonsPerShare = 8;
// Drawing a figure costs half as much as studying it, so each is kept in a
// pool and studied two or three times.
constexpr int kPoolSize = 1'500;
constexpr int kNewPerStep = 7;
constexpr int kWarmUpSteps = 60;
// The weights saved are the mean over all steps after this share of them
// (Izmailov et al. 2018). The last step's suit the random figures better, but
// real art worse.
constexpr double kUnaveragedShare = 0.4;
constexpr int kStepsPerReport = 200;

struct Course {
  Path weights;  // Carried on from, if it exists.
  int steps = 0;
  float first_pace = 1;
  float last_pace = 0;
  std::uint32_t seed = 0;  // Of the first figure.
};

// Returns the mean losses of one step's lessons.
Losses StudyBatch(const std::vector<Lesson>& pool, Dice& dice,
                  const Matrices& weights,
                  std::array<Matrices, kShares>& gradients) {
  std::array<int, kShares * kLessonsPerShare> picks{};
  for (int& pick : picks) pick = dice.Count(0, kPoolSize - 1);
  const Matrices transposed = Transposed(weights);
  std::array<Losses, kShares> losses;
  ParallelFor(kShares, [&](int share) {
    for (cv::Mat1f& layer : gradients[share]) layer = 0;
    for (const int pick :
         std::span(picks).subspan(share * kLessonsPerShare, kLessonsPerShare)) {
      losses[share] += Study(pool[pick], weights, transposed, gradients[share]);
    }
  });
  for (int share = 1; share < kShares; ++share) {
    losses[0] += losses[share];
    for (std::size_t index = 1; index < kLayers.size(); ++index) {
      gradients[0][index] += gradients[share][index];
    }
  }
  return losses[0] / static_cast<float>(picks.size());
}

void Fit(const Course& course) {
  Matrices weights = std::filesystem::exists(course.weights)
                         ? UnpackWeights(ReadFile(course.weights, UINTMAX_MAX))
                         : RandomWeights();
  std::vector<Lesson> pool(kPoolSize);
  std::uint32_t drawn = 0;
  const auto draw = [&](int count) {
    ParallelFor(count, [&](int index) {
      pool[(drawn + index) % kPoolSize] =
          MakeLesson(course.seed + drawn + index);
    });
    drawn += count;
  };
  draw(kPoolSize);
  Dice dice(course.seed);
  Optimiser optimiser;
  std::array<Matrices, kShares> gradients;
  std::ranges::generate(gradients, ZeroWeights);
  Matrices average = ZeroWeights();
  Losses total;
  for (int step = 1; step <= course.steps; ++step) {
    draw(kNewPerStep);
    total += StudyBatch(pool, dice, weights, gradients);
    const float pace = std::lerp(course.first_pace, course.last_pace,
                                 1.0F * step / course.steps);
    optimiser.Step(gradients[0],
                   pace * std::min(1.0F, 1.0F * step / kWarmUpSteps), weights);
    const double averaged =
        std::max(1.0, step - kUnaveragedShare * course.steps);
    for (std::size_t index = 1; index < kLayers.size(); ++index) {
      cv::accumulateWeighted(weights[index], average[index], 1 / averaged);
    }
    if (step % kStepsPerReport != 0 && step != course.steps) continue;
    total /= kStepsPerReport;
    fmt::print("step {}: losses {:.4f}\n", step, fmt::join(total.val, " "));
    std::fflush(stdout);
    ReplaceFile(course.weights, PackWeights(average));
    total = {};
  }
}

}  // namespace
}  // namespace gambol::figures

int main(int count, char** words) {
  try {
    if (count != 6) {
      throw std::invalid_argument(
          "usage: fit_rig WEIGHTS STEPS FIRST_PACE LAST_PACE SEED");
    }
    cv::setNumThreads(0);
    gambol::figures::Fit(
        {.weights = words[1],
         .steps = std::stoi(words[2]),
         .first_pace = std::stof(words[3]),
         .last_pace = std::stof(words[4]),
         .seed = static_cast<std::uint32_t>(std::stoul(words[5]))});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
