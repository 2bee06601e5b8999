#include "job/filming/providers.h"

#include "job/filming/puppet_provider.h"
#include "provider/services.h"

namespace gambol {
namespace {

ServiceAccess AccessWithin(const std::string& name, double timeout) {
  ServiceAccess access = AccessTo(name);
  access.deadline = timeout;
  return access;
}

}  // namespace

std::vector<std::string> VideoProviderNames() {
  std::vector<std::string> names = VideoServiceNames();
  names.insert(names.begin(), ProviderChoice().name);
  return names;
}

std::unique_ptr<Provider> VideoProvider(const ProviderChoice& choice) {
  if (choice.is_puppet()) return PuppetProvider();
  if (!choice.faults.empty()) {
    throw Error("only the puppet provider has faults to order; drop --fault");
  }
  return VideoService(AccessWithin(choice.name, choice.timeout));
}

std::unique_ptr<Provider> ImageProvider(const std::string& name,
                                        double timeout) {
  return ImageService(AccessWithin(name, timeout));
}

Json DescribeBill(const std::vector<Json>& purchases) {
  int requests = 0;
  int seconds = 0;
  for (const Json& purchase : purchases) {
    const Json& order = purchase["order"];
    if (purchase["action"] != "send" || !order["paid"]) continue;
    ++requests;
    seconds += order.value("seconds", 0);
  }
  return {{"kind", "dry-run"},
          {"paid_requests", requests},
          {"video_seconds", seconds},
          {"requests", purchases}};
}

}  // namespace gambol
