#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "puppet/puppet.h"

namespace gambol {

constexpr std::uint32_t kPuppetFileVersion = 1;
constexpr std::uintmax_t kMaxPuppetBytes = 64 << 20;

// The contents of NAME.puppet; docs/puppet-file.md gives the layout.
struct PuppetFile {
  std::string texture;  // The name of the PNG beside it.
  Puppet puppet;
};

[[nodiscard]] std::string EncodePuppetFile(PuppetFile file);

// Whether the bytes begin as a puppet file of any version does.
[[nodiscard]] bool IsPuppetFile(std::string_view bytes) noexcept;

// Nothing if the bytes are cut short, of a newer version, or describe a puppet
// that could not be posed and drawn safely.
[[nodiscard]] std::optional<PuppetFile> DecodePuppetFile(
    std::string_view bytes);

}  // namespace gambol
