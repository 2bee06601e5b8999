#pragma once

#include <mutex>
#include <string_view>

namespace gambol {

// One line on stderr, drawn only if that is a terminal, and wiped at the end.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void Show(std::string_view doing, double done);

 private:
  bool on_terminal_;
  std::mutex drawing_;
};

}  // namespace gambol
