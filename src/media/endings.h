#pragma once

#include <array>
#include <string_view>

namespace gambol {

// For finding files by name. Readers go by what a file holds, not by these.
// Within each list, the likelier source of a character comes first.

constexpr auto kLayeredEndings =
    std::to_array<std::string_view>({".psd", ".ora", ".aseprite", ".ase"});
constexpr auto kFlatEndings =
    std::to_array<std::string_view>({".png", ".webp", ".tif", ".tiff", ".jpg",
                                     ".jpeg", ".bmp", ".tga", ".gif"});
constexpr auto kVideoEndings = std::to_array<std::string_view>(
    {".mp4", ".m4v", ".mov", ".webm", ".mkv", ".avi"});

}  // namespace gambol
