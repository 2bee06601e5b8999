#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// One exchange over HTTP. libcurl is behind this file alone.

namespace gambol {

struct FormPart {
  std::string name;
  std::string bytes;
  bool is_png = false;  // If so, it is sent as a file.
};

struct HttpRequest {
  std::string url;
  // With this header, a redirect is never followed.
  std::string authorization;
  // With either of these it is a POST.
  std::string json;
  std::vector<FormPart> form;
  std::size_t max_bytes = 0;  // Of the reply.
  double seconds = 0;         // For the whole exchange.
};

enum class HttpFault : std::uint8_t {
  kNone,
  kUnreached,  // Nothing was sent.
  kBroken,     // The request may have arrived, but no whole reply did.
  kTooLarge,
};

struct HttpReply {
  HttpFault fault = HttpFault::kNone;
  std::string fault_text;
  int status = 0;
  std::string body;
  std::optional<double> retry_seconds;  // If the server named a wait.

  [[nodiscard]] bool ok() const {
    return fault == HttpFault::kNone && status / 100 == 2;
  }
};

[[nodiscard]] HttpReply Exchange(const HttpRequest& request);

// Whether others on the network can read what is sent there: kSecure is https,
// and kLoopback is http to this machine.
enum class UrlSafety : std::uint8_t { kSecure, kLoopback, kUnsafe };

[[nodiscard]] UrlSafety SafetyOf(const std::string& url);

// The text as one segment of a URL's path.
[[nodiscard]] std::string UrlSegment(const std::string& text);

}  // namespace gambol
