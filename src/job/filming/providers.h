#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "provider/provider.h"

namespace gambol {

constexpr int kMaxClipSeconds = 15;  // No service films for longer.

// "puppet", then the paid services.
[[nodiscard]] std::vector<std::string> VideoProviderNames();

// Who makes a clip or a picture, and on what terms.
struct ProviderChoice {
  std::string name = "puppet";
  std::string model;
  std::string resolution = "720p";
  std::optional<int> seconds;       // The state's own, if unset.
  double timeout = 600;             // Seconds.
  std::vector<std::string> faults;  // For the puppet alone.
  bool force = false;
  bool dry_run = false;

  [[nodiscard]] bool is_puppet() const { return name == "puppet"; }
};

[[nodiscard]] std::unique_ptr<Provider> VideoProvider(
    const ProviderChoice& choice);
[[nodiscard]] std::unique_ptr<Provider> ImageProvider(const std::string& name,
                                                      double timeout);

// The report of a dry run, from each Purchase's description.
[[nodiscard]] Json DescribeBill(const std::vector<Json>& purchases);

}  // namespace gambol
