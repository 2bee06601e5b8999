#pragma once

#include <array>
#include <memory>

#include "provider/provider.h"
#include "provider/service.h"

namespace gambol {

constexpr std::array kVideoServiceNames = {"xai", "fal"};
constexpr std::array kImageServiceNames = {"xai", "openai"};

constexpr std::string_view kXaiVideoModel = "grok-imagine-video-1.5";

// The key and base URL of a service named above, from the environment.
[[nodiscard]] ServiceAccess AccessTo(const std::string& name);

// By access.name.
[[nodiscard]] std::unique_ptr<Provider> VideoService(ServiceAccess access);
[[nodiscard]] std::unique_ptr<Provider> ImageService(ServiceAccess access);

// A provider that is reached over HTTP.
class RemoteProvider : public Provider {
 public:
  explicit RemoteProvider(ServiceAccess access) : service_(std::move(access)) {}

  [[nodiscard]] std::string name() const override { return service_.name(); }

 protected:
  [[nodiscard]] const Service& service() const { return service_; }

  // Throws Error, saying what the service `cannot` do, unless it `can`.
  void Require(bool can, std::string_view cannot) const;

  // The picture as a data URI, within xAI's limit.
  [[nodiscard]] Json XaiImage(const Picture& picture) const;

 private:
  Service service_;
};

}  // namespace gambol
