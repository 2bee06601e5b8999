#include "cli/progress_bar.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace gambol {
namespace {

constexpr int kBarWidth = 24;  // Characters.
constexpr const char* kWipeLine = "\r\x1b[K";

}  // namespace

ProgressBar::ProgressBar() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
  if (on_terminal_) std::fputs(kWipeLine, stderr);
}

void ProgressBar::Show(std::string_view doing, double done) {
  if (!on_terminal_) return;
  const int filled = static_cast<int>(std::clamp(done, 0.0, 1.0) * kBarWidth);
  const std::scoped_lock lock(drawing_);
  fmt::print(stderr, "{}[{:<{}}] {}", kWipeLine, std::string(filled, '='),
             kBarWidth, doing);
}

}  // namespace gambol
