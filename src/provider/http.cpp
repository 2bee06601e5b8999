#include "provider/http.h"

#include <curl/curl.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "core/lazy_function.h"
#include "core/version.h"

namespace gambol {
namespace {

constexpr const char* kLibcurl = "libcurl.so.4";
GAMBOL_LAZY(kLibcurl, curl_easy_cleanup);
GAMBOL_LAZY(kLibcurl, curl_easy_escape);
GAMBOL_LAZY(kLibcurl, curl_easy_getinfo);
GAMBOL_LAZY(kLibcurl, curl_easy_header);
GAMBOL_LAZY(kLibcurl, curl_easy_init);
GAMBOL_LAZY(kLibcurl, curl_easy_perform);
GAMBOL_LAZY(kLibcurl, curl_easy_setopt);
GAMBOL_LAZY(kLibcurl, curl_easy_strerror);
GAMBOL_LAZY(kLibcurl, curl_free);
GAMBOL_LAZY(kLibcurl, curl_mime_addpart);
GAMBOL_LAZY(kLibcurl, curl_mime_data);
GAMBOL_LAZY(kLibcurl, curl_mime_filename);
GAMBOL_LAZY(kLibcurl, curl_mime_free);
GAMBOL_LAZY(kLibcurl, curl_mime_init);
GAMBOL_LAZY(kLibcurl, curl_mime_name);
GAMBOL_LAZY(kLibcurl, curl_slist_append);
GAMBOL_LAZY(kLibcurl, curl_slist_free_all);
GAMBOL_LAZY(kLibcurl, curl_url);
GAMBOL_LAZY(kLibcurl, curl_url_cleanup);
GAMBOL_LAZY(kLibcurl, curl_url_get);
GAMBOL_LAZY(kLibcurl, curl_url_set);

constexpr long kConnectSeconds = 30;
constexpr long kMostRedirects = 5;

struct CurlDeleter {
  void operator()(CURL* handle) const { curl_easy_cleanup(handle); }
  void operator()(CURLU* url) const { curl_url_cleanup(url); }
  void operator()(curl_slist* list) const { curl_slist_free_all(list); }
  void operator()(curl_mime* form) const { curl_mime_free(form); }
  void operator()(char* text) const { curl_free(text); }
};

template <class T>
using Curl = std::unique_ptr<T, CurlDeleter>;

struct Receiver {
  std::string body;
  std::size_t max_bytes = 0;
};

std::size_t Receive(char* bytes, std::size_t /*one*/, std::size_t count,
                    Receiver* receiver) {
  if (receiver->body.size() + count > receiver->max_bytes) return 0;
  receiver->body.append(bytes, count);
  return count;
}

Curl<curl_slist> HeadersOf(const HttpRequest& request) {
  curl_slist* headers = curl_slist_append(nullptr, "Expect:");
  if (!request.authorization.empty()) {
    curl_slist_append(headers,
                      ("Authorization: " + request.authorization).c_str());
  }
  if (!request.json.empty()) {
    curl_slist_append(headers, "Content-Type: application/json");
  }
  return Curl<curl_slist>(headers);
}

Curl<curl_mime> FormOf(CURL* curl, const std::vector<FormPart>& parts) {
  Curl<curl_mime> form(curl_mime_init(curl));
  for (const auto& [name, bytes, is_png] : parts) {
    curl_mimepart* part = curl_mime_addpart(form.get());
    curl_mime_name(part, name.c_str());
    curl_mime_data(part, bytes.data(), bytes.size());
    if (is_png) curl_mime_filename(part, "reference.png");
  }
  return form;
}

std::optional<double> RetrySeconds(CURL* curl) {
  curl_header* header = nullptr;
  if (curl_easy_header(curl, "retry-after-ms", 0, CURLH_HEADER, -1, &header) ==
      CURLHE_OK) {
    return std::max(0.0, std::strtod(header->value, nullptr) / 1000);
  }
  curl_off_t seconds = 0;
  curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &seconds);
  return seconds > 0 ? std::optional<double>(seconds) : std::nullopt;
}

HttpFault FaultOf(CURL* curl, CURLcode result) {
  if (result == CURLE_OK) return HttpFault::kNone;
  if (result == CURLE_WRITE_ERROR) return HttpFault::kTooLarge;
  curl_off_t until_sending = 0;
  curl_easy_getinfo(curl, CURLINFO_PRETRANSFER_TIME_T, &until_sending);
  return until_sending == 0 ? HttpFault::kUnreached : HttpFault::kBroken;
}

std::string PartOf(const std::string& url, CURLUPart part) {
  const Curl<CURLU> parsed(curl_url());
  curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0);
  char* text = nullptr;
  curl_url_get(parsed.get(), part, &text, 0);
  const Curl<char> owner(text);
  return text == nullptr ? "" : text;
}

bool IsOnThisMachine(const std::string& url) {
  const std::string host = PartOf(url, CURLUPART_HOST);
  return host == "127.0.0.1" || host == "localhost" || host == "[::1]";
}

}  // namespace

HttpReply Exchange(const HttpRequest& request) {
  // A new connection each time: on a reused one that has died, libcurl would
  // send a POST again by itself.
  const Curl<CURL> handle(curl_easy_init());
  CURL* curl = handle.get();
  Receiver receiver{.max_bytes = request.max_bytes};
  const Curl<curl_slist> headers = HeadersOf(request);
  const Curl<curl_mime> form = FormOf(curl, request.form);
  const bool loopback = SafetyOf(request.url) == UrlSafety::kLoopback;
  curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR,
                   loopback ? "http,https" : "https");
  if (IsOnThisMachine(request.url)) curl_easy_setopt(curl, CURLOPT_PROXY, "");
  curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION,
                   request.authorization.empty() ? 1L : 0L);
  curl_easy_setopt(curl, CURLOPT_MAXREDIRS, kMostRedirects);
  curl_easy_setopt(curl, CURLOPT_USERAGENT, NameAndVersion().c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, kConnectSeconds);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS,
                   static_cast<long>(1000 * request.seconds));
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, Receive);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &receiver);
  if (!request.json.empty()) {
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.json.c_str());
  } else if (!request.form.empty()) {
    curl_easy_setopt(curl, CURLOPT_MIMEPOST, form.get());
  }

  const CURLcode result = curl_easy_perform(curl);
  long status = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  return {.fault = FaultOf(curl, result),
          .fault_text = curl_easy_strerror(result),
          .status = static_cast<int>(status),
          .body = std::move(receiver.body),
          .retry_seconds = RetrySeconds(curl)};
}

UrlSafety SafetyOf(const std::string& url) {
  const std::string scheme = PartOf(url, CURLUPART_SCHEME);
  if (scheme == "https") return UrlSafety::kSecure;
  return scheme == "http" && IsOnThisMachine(url) ? UrlSafety::kLoopback
                                                  : UrlSafety::kUnsafe;
}

std::string UrlSegment(const std::string& text) {
  return Curl<char>(curl_easy_escape(nullptr, text.data(),
                                     static_cast<int>(text.size())))
      .get();
}

}  // namespace gambol
