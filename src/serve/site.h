#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "core/embedded.h"

namespace gambol {

struct PageRequest {
  std::map<std::string, std::string> query;
  std::string_view body;
};

struct PageReply {
  std::string body;
  std::string type = "application/json";
  int status = 200;
};

// May run on several threads at once. If it throws Error, the page gets status
// 422 and {"error": message}.
using PageRoute = std::function<PageReply(const PageRequest&)>;

// What a LoopbackServer serves. Pages name all of it by relative addresses.
struct Site {
  EmbeddedFiles files;                   // The front page is index.html.
  std::map<std::string, PageRoute> get;  // By path, with no leading slash.
  std::map<std::string, PageRoute> post;
  std::size_t max_body_bytes = 0;
};

[[nodiscard]] PageReply RefusalReply(int status, std::string_view message);

// The reply of the route or file at `path`. Throws nothing.
[[nodiscard]] PageReply Answer(const Site& site, std::string_view method,
                               const std::string& path,
                               const PageRequest& request);

}  // namespace gambol
