#pragma once

#include "fit_rig/lesson.h"

namespace gambol::figures {

[[nodiscard]] Matrices RandomWeights();

// Each layer's weights on their side, which Study() needs.
[[nodiscard]] Matrices Transposed(const Matrices& weights);

// Adds the gradient of the lesson's loss to `gradient`.
Losses Study(const Lesson& lesson, const Matrices& weights,
             const Matrices& transposed, Matrices& gradient);

// Muon (Jordan et al. 2024) for the hidden layers, which needs about half as
// many lessons as Adam; Adam for biases and outputs.
class Optimiser {
 public:
  // `pace` scales the step, from 0 to 1.
  void Step(const Matrices& gradient, float pace, Matrices& weights);

 private:
  Matrices momentum_ = ZeroWeights();
  Matrices power_ = ZeroWeights();
};

}  // namespace gambol::figures
