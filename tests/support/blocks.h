#pragma once

#include <string>
#include "support/stored.h"

namespace gambol {

// A block of seeded noise, of another size and place in each frame.
inline Animation Blocks(const std::string& state, cv::Size size, int frames,
                        std::uint8_t alpha = 200) {
  const auto draw = [=](int index) {
    cv::RNG dice(std::hash<std::string>()(state + std::to_string(index)));
    Picture frame = Picture::zeros(size);
    const cv::Size block(dice.uniform(size.width / 2, size.width),
                         dice.uniform(size.height * 3 / 4, size.height));
    Picture paint = frame({{dice.uniform(0, size.width - block.width),
                            dice.uniform(0, size.height - block.height)},
                           block});
    dice.fill(paint, cv::RNG::UNIFORM, cv::Scalar(90, 90, 90, alpha),
              cv::Scalar(256, 256, 256, alpha + 1));
    return frame;
  };
  return {.state = state,
          .size = size,
          .frame_count = frames,
          .frame = draw,
          .anchor = cv::Point(size.width / 3, size.height - 2),
          .body_height = 30,
          .facing = "right"};
}

inline void Store(const Animation& animation, const Path& folder,
                  const Json& more_keys = Json::object()) {
  StoreLoop(animation, folder / animation.state, {.sidecar = more_keys});
}

}  // namespace gambol
