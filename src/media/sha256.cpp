#include "media/sha256.h"

#include <fmt/format.h>

#include <array>
#include <fstream>
#include <memory>

extern "C" {
#include <libavutil/mem.h>
#include <libavutil/sha.h>
}

namespace gambol {

std::string Sha256OfFile(const Path& path) {
  RequireFile(path);
  const std::unique_ptr<AVSHA, decltype(&av_free)> sha(av_sha_alloc(), av_free);
  av_sha_init(sha.get(), 256);
  std::ifstream file(path, std::ios::binary);
  std::array<char, 1 << 16> block;
  while (file.read(block.data(), block.size()).gcount() > 0) {
    av_sha_update(sha.get(), reinterpret_cast<std::uint8_t*>(block.data()),
                  file.gcount());
  }
  std::array<std::uint8_t, 32> digest;
  av_sha_final(sha.get(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace gambol
