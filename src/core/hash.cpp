#include "core/hash.h"

#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <fstream>
#include <vector>

#include "core/error.h"

namespace gambol {
namespace {

constexpr std::streamsize kBlockBytes = 1 << 16;

std::string Digits(XXH128_hash_t hash) {
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace

std::string HashOf(std::string_view bytes) {
  return Digits(XXH3_128bits(bytes.data(), bytes.size()));
}

std::string HashOfFile(const Path& path) {
  RequireFile(path);
  XXH3_state_t state{};
  XXH3_128bits_reset(&state);
  std::ifstream file(path, std::ios::binary);
  std::vector<char> block(kBlockBytes);
  while (file.read(block.data(), kBlockBytes).gcount() > 0) {
    XXH3_128bits_update(&state, block.data(), file.gcount());
  }
  if (!file.eof()) {
    throw Error(
        fmt::format("cannot read {}; check its permissions", path.string()));
  }
  return Digits(XXH3_128bits_digest(&state));
}

}  // namespace gambol
