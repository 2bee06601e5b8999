#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "provider/provider.h"
#include "provider/service.h"

namespace gambol {

constexpr std::string_view kXaiVideoModel = "grok-imagine-video-1.5";

[[nodiscard]] std::vector<std::string> VideoServiceNames();
[[nodiscard]] std::vector<std::string> ImageServiceNames();

// The key and base URL of a service named above, from the environment.
[[nodiscard]] ServiceAccess AccessTo(const std::string& name);

// By access.name.
[[nodiscard]] std::unique_ptr<Provider> VideoService(ServiceAccess access);
[[nodiscard]] std::unique_ptr<Provider> ImageService(ServiceAccess access);

}  // namespace gambol
