#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <utility>

#include "provider/provider.h"
#include "provider/service.h"

namespace gambol {

using ProviderMaker = std::unique_ptr<Provider> (*)(ServiceAccess);

template <class Kind>
[[nodiscard]] std::unique_ptr<Provider> MakeProvider(ServiceAccess access) {
  return std::make_unique<Kind>(std::move(access));
}

struct KnownService {
  std::string_view name;  // As --provider takes it.
  const char* key_variable;
  const char* scheme = "Bearer";  // Of the Authorization header.
  const char* url_variable;       // Overrules the base URL.
  const char* base_url;
  ProviderMaker video = nullptr;  // Null if it makes none.
  ProviderMaker image = nullptr;
};

[[nodiscard]] KnownService Xai();
[[nodiscard]] KnownService Fal();
[[nodiscard]] KnownService OpenAi();

// Flags and project files offer what is listed here.
[[nodiscard]] inline auto KnownServices() {
  return std::array{Xai(), Fal(), OpenAi()};
}

}  // namespace gambol
