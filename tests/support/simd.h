#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <functional>

namespace gambol {

// Runs `test` once for each instruction set that this processor has.
inline void OnEachTarget(const std::function<void()>& test) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace gambol
