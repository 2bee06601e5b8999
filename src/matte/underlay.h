#pragma once

#include <cstdint>

#include "image/frame.h"

namespace gambol {

// The paper that half-transparent paint is laid over.
struct Underlay {
  enum class Use : std::uint8_t {
    kIfVeiled,  // Only if the whole figure is evenly see-through.
    kNever,
    kAlways,
  };

  Use use = Use::kIfVeiled;
  cv::Vec3b colour{255, 255, 255};
};

// A pale figure keyed out of a white page comes away half transparent, and
// darker than it was painted. This gives it back its colour and makes it solid,
// with its edge as soft as it was. An opaque picture is returned as it is.
[[nodiscard]] Frame LaidOverPaper(const Frame& still, const Underlay& underlay);

}  // namespace gambol
