#include "core/text_file.h"

#include <fmt/format.h>
#include <iconv.h>

#include "core/error.h"

namespace gambol {

std::string ReadText(const Path& path, std::uintmax_t max_bytes) {
  std::string bytes = ReadFile(path, max_bytes);
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) {
    return bytes;
  }
  std::string text(2 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) {
    throw Error(
        fmt::format("{} is not sound text; save it as UTF-8", path.string()));
  }
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace gambol
