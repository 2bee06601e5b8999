#include "image/hex_colour.h"

#include <fmt/format.h>

namespace gambol {

std::optional<cv::Vec3b> ParseHexColour(std::string_view text) {
  if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7) ||
      text.find_first_not_of("0123456789abcdefABCDEF", 1) !=
          std::string::npos) {
    return std::nullopt;
  }
  const std::size_t digits = text.size() / 3;
  cv::Vec3b colour;
  for (int channel = 0; channel < 3; ++channel) {
    const std::string level(text.substr(1 + channel * digits, digits));
    colour[channel] = std::stoi(level, nullptr, 16) * (digits == 1 ? 0x11 : 1);
  }
  return colour;
}

std::string HexOf(cv::Vec3b colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour[0], colour[1], colour[2]);
}

}  // namespace gambol
