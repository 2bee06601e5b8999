#pragma once

#include <functional>
#include <string_view>

namespace gambol {

// Told what a job is doing and how much of the whole is done, from 0 to 1.
// May be called from any thread.
using Progress = std::function<void(std::string_view doing, double done)>;

inline void IgnoreProgress(std::string_view /*doing*/, double /*done*/) {}

}  // namespace gambol
