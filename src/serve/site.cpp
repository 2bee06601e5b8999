#include "serve/site.h"

#include <fmt/format.h>

#include <filesystem>

#include "core/error.h"
#include "core/json.h"

namespace gambol {
namespace {

std::string MediaTypeOf(std::string_view name) {
  constexpr std::pair<std::string_view, const char*> kTypes[] = {
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css"},
      {".js", "text/javascript"},
      {".json", "application/json"},
      {".wasm", "application/wasm"},
      {".png", "image/png"},
      {".webp", "image/webp"},
      {".svg", "image/svg+xml"}};
  for (const auto& [ending, type] : kTypes) {
    if (name.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

PageReply Call(const PageRoute& route, const PageRequest& request) {
  try {
    return route(request);
  } catch (const Error& error) {
    return RefusalReply(422, error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    return RefusalReply(
        422, fmt::format("cannot use {}: {}; check its permissions",
                         error.path1().string(), error.code().message()));
  } catch (const std::exception& error) {
    return RefusalReply(
        500, fmt::format("internal fault: {}; please report it with the input",
                         error.what()));
  }
}

}  // namespace

PageReply RefusalReply(int status, std::string_view message) {
  return {.body = FormatJson({{"error", message}}), .status = status};
}

PageReply Answer(const Site& site, std::string_view method,
                 const std::string& path, const PageRequest& request) {
  const auto& routes = method == "POST" ? site.post : site.get;
  if (const auto route = routes.find(path); route != routes.end()) {
    return Call(route->second, request);
  }
  const auto file = site.files.find(path.empty() ? "index.html" : path);
  if (method == "POST" || file == site.files.end()) {
    return RefusalReply(404, "there is nothing at this address; reload");
  }
  return {.body = std::string(file->second), .type = MediaTypeOf(file->first)};
}

}  // namespace gambol
