#include "provider/base64.h"

#include <algorithm>
#include <cstdint>

#include "media/libav_functions.h"
#include "media/png.h"

namespace gambol {

std::string ToBase64(std::string_view bytes) {
  std::string text(AV_BASE64_SIZE(bytes.size()), '\0');
  av_base64_encode(text.data(), static_cast<int>(text.size()),
                   reinterpret_cast<const std::uint8_t*>(bytes.data()),
                   static_cast<int>(bytes.size()));
  text.pop_back();  // Its terminator.
  return text;
}

std::string DataUri(const Picture& picture) {
  return "data:image/png;base64," + ToBase64(EncodePng(picture));
}

std::string FromBase64(const std::string& text) {
  std::string bytes(AV_BASE64_DECODE_SIZE(text.size()), '\0');
  const int count =
      av_base64_decode(reinterpret_cast<std::uint8_t*>(bytes.data()),
                       text.c_str(), static_cast<int>(bytes.size()));
  bytes.resize(std::max(count, 0));
  return bytes;
}

}  // namespace gambol
