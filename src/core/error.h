#pragma once

#include <stdexcept>

namespace gambol {

// A refusal. The message gives the cause, then the remedy, after a semicolon.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gambol
