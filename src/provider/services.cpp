#include "provider/services.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "provider/base64.h"

namespace gambol {
namespace {

struct KnownService {
  std::string_view name;
  const char* key_variable;
  const char* scheme;
  const char* url_variable;
  const char* base_url;
};

constexpr std::array<KnownService, 3> kServices{{
    {"xai", "XAI_API_KEY", "Bearer", "XAI_BASE_URL", "https://api.x.ai/v1"},
    {"fal", "FAL_KEY", "Key", "FAL_BASE_URL", "https://queue.fal.run"},
    {"openai", "OPENAI_API_KEY", "Bearer", "OPENAI_BASE_URL",
     "https://api.openai.com/v1"},
}};

constexpr std::size_t kXaiMaxUriBytes = (10 << 20) / 3 * 4;

std::string Variable(const char* name, const char* otherwise = "") {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing here sets a variable.
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : otherwise;
}

}  // namespace

ServiceAccess AccessTo(const std::string& name) {
  const KnownService& known =
      kServices.at(std::ranges::find(kServices, name, &KnownService::name) -
                   kServices.begin());
  return {.name = name,
          .base_url = Variable(known.url_variable, known.base_url),
          .key = Variable(known.key_variable),
          .key_variable = known.key_variable,
          .scheme = known.scheme};
}

void RemoteProvider::Require(bool can, std::string_view cannot) const {
  if (!can) throw Declined(fmt::format("{} cannot {}", name(), cannot));
}

Json RemoteProvider::XaiImage(const Picture& picture) const {
  const std::string uri = DataUri(picture);
  Require(uri.size() <= kXaiMaxUriBytes,
          "take a picture of over 10 MiB; use a smaller one");
  return {{"url", uri}};
}

}  // namespace gambol
