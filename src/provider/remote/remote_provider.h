#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "provider/provider.h"
#include "provider/service.h"

namespace gambol {

// A provider that is reached over HTTP.
class RemoteProvider : public Provider {
 public:
  explicit RemoteProvider(ServiceAccess access) : service_(std::move(access)) {}

  [[nodiscard]] std::string name() const override { return service_.name(); }

 protected:
  [[nodiscard]] const Service& service() const { return service_; }

  // Throws Error, saying what the service `cannot` do, unless it `can`.
  void Require(bool can, std::string_view cannot) const;

 private:
  Service service_;
};

// These answer at once, so the ticket holds the picture or its address.
class ImageEditor : public RemoteProvider {
 public:
  using RemoteProvider::RemoteProvider;

  [[nodiscard]] std::string Collect(const Commission& picture,
                                    const Json& ticket) const override;

 protected:
  [[nodiscard]] Json TicketFrom(const Json& reply) const;
};

}  // namespace gambol
