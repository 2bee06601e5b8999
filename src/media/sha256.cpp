#include "media/sha256.h"

#include <fmt/format.h>
#include <openssl/evp.h>

#include <array>
#include <fstream>
#include <memory>

namespace gambol {

std::string Sha256OfFile(const Path& path) {
  RequireFile(path);
  // OpenSSL uses the processor's own instructions, which libav does not.
  const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> sha(
      EVP_MD_CTX_new(), EVP_MD_CTX_free);
  EVP_DigestInit(sha.get(), EVP_sha256());
  std::ifstream file(path, std::ios::binary);
  std::array<char, 1 << 16> block;
  while (file.read(block.data(), block.size()).gcount() > 0) {
    EVP_DigestUpdate(sha.get(), block.data(), file.gcount());
  }
  std::array<std::uint8_t, 32> digest;
  EVP_DigestFinal(sha.get(), digest.data(), nullptr);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace gambol
