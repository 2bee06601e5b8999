#include "provider/services.h"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

#include "provider/remote/known_services.h"

namespace gambol {
namespace {

using Product = ProviderMaker KnownService::*;  // Video or image.

KnownService ServiceCalled(const std::string& name) {
  for (const KnownService& service : KnownServices()) {
    if (service.name == name) return service;
  }
  throw Error(fmt::format(
      "there is no service called {:?}; choose another provider", name));
}

std::vector<std::string> NamesOfThoseWith(Product product) {
  std::vector<std::string> names;
  for (const KnownService& service : KnownServices()) {
    if (service.*product != nullptr) names.emplace_back(service.name);
  }
  return names;
}

std::unique_ptr<Provider> Make(Product product, ServiceAccess access) {
  const ProviderMaker make = ServiceCalled(access.name).*product;
  if (make == nullptr) {
    throw Error(fmt::format("{} does not make that; choose from {}",
                            access.name,
                            fmt::join(NamesOfThoseWith(product), ", ")));
  }
  return make(std::move(access));
}

std::string Variable(const char* name, const char* otherwise = "") {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing here sets a variable.
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : otherwise;
}

}  // namespace

std::vector<std::string> VideoServiceNames() {
  return NamesOfThoseWith(&KnownService::video);
}

std::vector<std::string> ImageServiceNames() {
  return NamesOfThoseWith(&KnownService::image);
}

ServiceAccess AccessTo(const std::string& name) {
  const KnownService known = ServiceCalled(name);
  return {.name = name,
          .base_url = Variable(known.url_variable, known.base_url),
          .key = Variable(known.key_variable),
          .key_variable = known.key_variable,
          .scheme = known.scheme};
}

std::unique_ptr<Provider> VideoService(ServiceAccess access) {
  return Make(&KnownService::video, std::move(access));
}

std::unique_ptr<Provider> ImageService(ServiceAccess access) {
  return Make(&KnownService::image, std::move(access));
}

}  // namespace gambol
