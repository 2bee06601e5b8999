#include "motion/strike_vote.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gambol {
namespace {

constexpr double kTick = 0.125;  // Drawings between the times that are tried.
// Of a step: how widely one foot's votes scatter, how far from its even place a
// foot may land, and how far from where the bob has it.
constexpr double kScatter = 0.05;
constexpr double kLeastScatter = 0.5;  // Drawings.
constexpr double kLimp = 0.2;
constexpr double kBobError = 0.14;
// Of the votes for the clearest pair: the least by which a foot keeps its own
// time.
constexpr double kLeastOwn = 0.25;

double Bell(double off, double spread) {
  return std::exp(-off * off / (2 * spread * spread));
}

class Ballot {
 public:
  explicit Ballot(const StrikeEvidence& evidence)
      : step_(1.0 * evidence.drawings / evidence.steps),
        steps_(evidence.steps),
        votes_(std::lround(evidence.drawings / kTick)) {
    const double scatter = std::max(kLeastScatter, kScatter * step_);
    const auto reach = static_cast<int>(3 * scatter / kTick);
    for (const double landing : evidence.landings) {
      for (int tick = -reach; tick <= reach; ++tick) {
        At(landing + tick * kTick) += Bell(tick * kTick, scatter);
      }
    }
  }

  // The time in the first step that has most votes there and whole steps later.
  // Returns them too.
  std::pair<double, double> Likeliest(std::optional<double> due) {
    std::pair best(0.0, 0.0);
    for (int tick = 0; tick * kTick < step_; ++tick) {
      const double time = tick * kTick;
      double votes = 0;
      for (int i = 0; i < steps_; ++i) votes += At(time + i * step_);
      if (due) {
        votes *= Bell(std::remainder(time - *due, step_), kBobError * step_);
      }
      if (votes > best.second) best = {time, votes};
    }
    return best;
  }

  // The strikes of the pair of feet that lands then. Their votes are spent.
  std::vector<double> TakePair(double time, double votes) {
    const auto reach = static_cast<int>(std::max(1.0, kLimp * step_) / kTick);
    std::vector<double> strikes;
    for (int i = 0; i < steps_; ++i) {
      const double even = time + i * step_;
      double own = even;
      for (int tick = -reach; tick <= reach; ++tick) {
        if (At(even + tick * kTick) > At(own)) own = even + tick * kTick;
      }
      const bool is_crest =
          At(own) >= std::max(At(own - kTick), At(own + kTick));
      strikes.push_back(is_crest && At(own) >= kLeastOwn * votes ? own : even);
      Spend(strikes.back(), reach);
    }
    return strikes;
  }

 private:
  double& At(double time) {
    const auto count = std::ssize(votes_);
    return votes_[(std::lround(time / kTick) % count + count) % count];
  }

  // Those within reach, and the slopes of their hill beyond it.
  void Spend(double time, int reach) {
    for (const double way : {-kTick, kTick}) {
      double last = 0;
      for (int tick = 1; tick < std::ssize(votes_); ++tick) {
        double& votes = At(time + tick * way);
        if (tick > reach && votes >= last) break;
        last = std::exchange(votes, 0);
      }
    }
    At(time) = 0;
  }

  double step_;
  int steps_;
  std::vector<double> votes_;
};

}  // namespace

std::vector<double> ElectStrikes(const StrikeEvidence& evidence) {
  Ballot ballot(evidence);
  const double most = ballot.Likeliest({}).second;
  if (most == 0) return {};
  const double time = ballot.Likeliest(evidence.due).first;
  std::vector<double> strikes = ballot.TakePair(time, most);
  const auto [other_time, other_votes] = ballot.Likeliest({});
  if (evidence.second_pair && other_votes >= *evidence.second_pair * most) {
    const std::vector<double> others = ballot.TakePair(other_time, other_votes);
    strikes.insert(strikes.end(), others.begin(), others.end());
  }
  return strikes;
}

}  // namespace gambol
