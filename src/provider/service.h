#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/json.h"
#include "provider/http.h"

namespace gambol {

// Where a service is, and how long to bear with it.
struct ServiceAccess {
  std::string name;
  std::string base_url;
  std::string key;
  std::string key_variable;  // Where a user sets the key.
  std::string scheme = "Bearer";
  double deadline = 600;  // Seconds for a job, and for any one exchange.
  double first_wait = 1;  // Seconds before the first retry; each doubles it.
  std::size_t max_reply_bytes = 32 << 20;  // Room for a picture in base 64.
  std::size_t max_download_bytes = 512 << 20;
};

// What all paid services have in common: retries that cannot pay twice, a key
// that goes nowhere else, and errors in plain words.
class Service {
 public:
  // Throws Error if the key would travel unencrypted.
  explicit Service(ServiceAccess access);

  [[nodiscard]] const std::string& name() const { return access_.name; }

  // Repeats the request only if it was plainly turned away. Throws Declined if
  // it was not accepted, and Error if it may have been.
  [[nodiscard]] Json Post(const std::string& path, const Json& body) const;
  [[nodiscard]] Json PostForm(const std::string& path,
                              std::vector<FormPart> form) const;

  // Throws Declined if the job has failed or is gone, and Error if another try
  // may yet collect it.
  [[nodiscard]] Json Get(const std::string& path) const;

  // Gets `path` until its reply is `finished`, or the deadline.
  [[nodiscard]] Json Poll(
      const std::string& path,
      const std::function<bool(const Json&)>& finished) const;

  // From any https address, and so without the key.
  [[nodiscard]] std::string Download(const std::string& url) const;

  // Throws Declined with the service's `words`, and the remedy that they call
  // for.
  [[noreturn]] void Decline(const std::string& words) const;

  // The ticket for a reply that names its job. Throws Error if it names none.
  [[nodiscard]] Json TicketFrom(const Json& reply) const;

 private:
  [[nodiscard]] HttpRequest Authorized(const std::string& path) const;
  [[nodiscard]] HttpReply ExchangeWithRetries(
      const HttpRequest& request,
      const std::function<bool(const HttpReply&)>& again) const;
  [[nodiscard]] Json Send(const HttpRequest& request) const;
  [[nodiscard]] HttpReply Fetch(const HttpRequest& request) const;
  [[nodiscard]] Json Parsed(const HttpReply& reply) const;
  [[nodiscard]] std::string Explain(const HttpReply& reply) const;
  [[nodiscard]] std::string Redacted(std::string words) const;

  ServiceAccess access_;
};

// The text at a JSON pointer such as "/video/url"; empty if there is none.
[[nodiscard]] std::string TextAt(const Json& reply, const std::string& pointer);

// The codes and messages of an error, in any of the services' shapes.
[[nodiscard]] std::string ComplaintIn(const Json& reply);

}  // namespace gambol
