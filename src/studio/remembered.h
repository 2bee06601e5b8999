#pragma once

#include <optional>

#include "core/json.h"

namespace gambol {

// The last result of a slow step, which is made again only if what it depends
// on has changed.
template <class Value>
class Remembered {
 public:
  template <class Make>
  const Value& For(const Json& inputs, Make make) {
    if (!value_ || inputs != inputs_) {
      value_ = make();
      inputs_ = inputs;
    }
    return *value_;
  }

 private:
  Json inputs_;
  std::optional<Value> value_;
};

}  // namespace gambol
