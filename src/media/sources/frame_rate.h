#pragma once

#include <span>
#include <vector>

namespace gambol {

// The even rate at which to play frames that start at `times`, in seconds;
// the last of these is when the last frame ends.
[[nodiscard]] double EvenRate(std::span<const double> times);

// Which of those frames shows at each tick of that rate.
[[nodiscard]] std::vector<int> FramesAtRate(std::span<const double> times,
                                            double fps);

}  // namespace gambol
