#include "provider/service.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "core/limits.h"
#include "provider/provider.h"

namespace gambol {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr int kMostTries = 6;
constexpr double kLongestRetryWait = 60;  // Seconds.
// In first waits: polls begin quickly and slow to the pace that services ask.
constexpr double kFirstPollWait = 0.25;
constexpr double kLongestPollWait = 5;
constexpr std::size_t kLongestQuote = 300;  // Bytes.
constexpr std::size_t kLongestId = 200;

constexpr std::string_view kResume =
    "run the same command again to resume it, at no new cost";

bool IsOneOf(int status, std::initializer_list<int> statuses) {
  return std::ranges::count(statuses, status) > 0;
}

// Any other 5xx may have come after the work was queued.
bool WasTurnedAway(const HttpReply& reply) {
  return reply.fault == HttpFault::kUnreached ||
         IsOneOf(reply.status, {408, 409, 429, 503});
}

bool MayPass(const HttpReply& reply) {
  return WasTurnedAway(reply) || reply.fault == HttpFault::kBroken ||
         reply.status >= 500;
}

bool Mentions(const std::string& text,
              std::initializer_list<const char*> stems) {
  const std::string words = cv::toLowerCase(text);
  return std::ranges::any_of(stems, [&](const char* stem) {
    return words.find(stem) != std::string::npos;
  });
}

// Null unless it is an object within the limits.
Json ObjectIn(const std::string& body) {
  const auto is_shallow = [](int depth, auto, auto&) {
    return depth <= kMaxJsonDepth;
  };
  Json value = Json::parse(body, is_shallow, /*allow_exceptions=*/false);
  return value.is_object() ? value : Json();
}

}  // namespace

Service::Service(ServiceAccess access) : access_(std::move(access)) {
  while (access_.base_url.ends_with('/')) access_.base_url.pop_back();
  // A key pasted from a file often brings its line ending.
  std::erase_if(access_.key, [](unsigned char byte) { return byte <= ' '; });
  if (SafetyOf(access_.base_url) == UrlSafety::kUnsafe) {
    throw Error(fmt::format(
        "the base URL of {} would expose its key; use https, or http on this "
        "machine",
        name()));
  }
}

Json Service::Post(const std::string& path, const Json& body) const {
  HttpRequest request = Authorized(path);
  request.json = CompactJson(body);
  return Send(request);
}

Json Service::PostForm(const std::string& path,
                       std::vector<FormPart> form) const {
  HttpRequest request = Authorized(path);
  request.form = std::move(form);
  return Send(request);
}

Json Service::Get(const std::string& path) const {
  return Parsed(Fetch(Authorized(path)));
}

Json Service::Poll(const std::string& path,
                   const std::function<bool(const Json&)>& finished) const {
  const auto end = std::chrono::steady_clock::now() + Seconds(access_.deadline);
  for (double wait = kFirstPollWait;;) {
    Json reply = Get(path);
    if (finished(reply)) return reply;
    if (std::chrono::steady_clock::now() > end) {
      throw Error(fmt::format("{} has not finished after {:g} s; {}", name(),
                              access_.deadline, kResume));
    }
    std::this_thread::sleep_for(Seconds(wait * access_.first_wait));
    wait = std::min(2 * wait, kLongestPollWait);
  }
}

std::string Service::Download(const std::string& url) const {
  const UrlSafety safety = SafetyOf(url);
  if (safety != UrlSafety::kSecure && safety != SafetyOf(access_.base_url)) {
    throw Error(fmt::format("{} gave no https address for the result; {}",
                            name(), kResume));
  }
  return Fetch({.url = url,
                .max_bytes = access_.max_download_bytes,
                .seconds = access_.deadline})
      .body;
}

void Service::Decline(const std::string& words) const {
  std::string what = "failed";
  std::string remedy = "check the model and settings, then run again";
  if (Mentions(words, {"moderat", "content_policy"})) {
    what = "refused the content (moderation)";
    remedy = "change the picture or the words";
  } else if (Mentions(words, {"expired"})) {
    what = "no longer has the result, which has expired";
    remedy = "run again to buy another";
  } else if (Mentions(words, {"api key", "permission_denied"})) {
    what = "refused the credentials";
    remedy =
        fmt::format("check {} and the account's credit", access_.key_variable);
  } else if (Mentions(words, {"unavailable", "internal", "http 429"})) {
    remedy = "wait a while, then run again";
  }
  throw Declined(
      fmt::format("{} {}: {}; {}", name(), what, Redacted(words), remedy));
}

Json Service::TicketFrom(const Json& reply) const {
  const std::string id = TextAt(reply, "/request_id");
  if (id.empty() || id.size() > kLongestId || id != Redacted(id)) {
    throw Error(fmt::format("{} answered with no request id", name()));
  }
  return {{"request_id", id}};
}

HttpRequest Service::Authorized(const std::string& path) const {
  return {.url = access_.base_url + path,
          .authorization = access_.scheme + " " + access_.key,
          .max_bytes = access_.max_reply_bytes,
          .seconds = access_.deadline};
}

HttpReply Service::ExchangeWithRetries(
    const HttpRequest& request,
    const std::function<bool(const HttpReply&)>& again) const {
  const auto end = std::chrono::steady_clock::now() + Seconds(access_.deadline);
  for (int tries = 1;; ++tries) {
    HttpReply reply = Exchange(request);
    const Seconds wait(std::min(
        kLongestRetryWait,
        reply.retry_seconds.value_or(access_.first_wait * (1 << (tries - 1)))));
    if (!again(reply) || tries == kMostTries ||
        std::chrono::steady_clock::now() + wait > end) {
      return reply;
    }
    std::this_thread::sleep_for(wait);
  }
}

Json Service::Send(const HttpRequest& request) const {
  if (access_.key.empty()) {
    throw Declined(fmt::format("{} needs a key; set {} in the environment",
                               name(), access_.key_variable));
  }
  const HttpReply reply = ExchangeWithRetries(request, WasTurnedAway);
  if (reply.ok()) return Parsed(reply);
  if (WasTurnedAway(reply) || IsOneOf(reply.status / 100, {3, 4})) {
    Decline(Explain(reply));
  }
  throw Error(fmt::format("{} gave no clear answer: {}", name(),
                          Redacted(Explain(reply))));
}

HttpReply Service::Fetch(const HttpRequest& request) const {
  HttpReply reply = ExchangeWithRetries(request, MayPass);
  if (reply.ok()) return reply;
  if (IsOneOf(reply.status, {404, 410})) Decline("expired, " + Explain(reply));
  if (reply.status == 422) Decline(Explain(reply));
  const bool refused =
      IsOneOf(reply.status, {401, 403}) && !request.authorization.empty();
  throw Error(fmt::format(
      "the result could not be fetched from {}: {}; {}{}", name(),
      Redacted(Explain(reply)),
      refused ? fmt::format("check {}, then ", access_.key_variable) : "",
      kResume));
}

Json Service::Parsed(const HttpReply& reply) const {
  Json object = ObjectIn(reply.body);
  if (object.is_null()) {
    throw Error(fmt::format("{} answered with something that is not JSON: {}",
                            name(), Redacted(reply.body)));
  }
  return object;
}

std::string Service::Explain(const HttpReply& reply) const {
  if (reply.fault == HttpFault::kTooLarge) return "the reply is too large";
  if (reply.fault == HttpFault::kUnreached) {
    return "unavailable, " + reply.fault_text;
  }
  if (reply.fault == HttpFault::kBroken) return reply.fault_text;
  std::string words = fmt::format("HTTP {}", reply.status);
  if (reply.status / 100 == 3) words += ", a redirect, which no key may follow";
  if (IsOneOf(reply.status, {401, 403})) words += ", API key not accepted";
  if (reply.status == 503) words += ", unavailable";
  const std::string complaint = ComplaintIn(ObjectIn(reply.body));
  return complaint.empty() ? words : words + ", " + complaint;
}

// A service may echo the key, and its words end up on a terminal.
std::string Service::Redacted(std::string words) const {
  constexpr std::string_view kMask = "[key]";
  for (std::size_t at = 0;
       !access_.key.empty() &&
       (at = words.find(access_.key, at)) != std::string::npos &&
       at < kLongestQuote;
       at += kMask.size()) {
    words.replace(at, access_.key.size(), kMask);
  }
  words.resize(std::min(words.size(), kLongestQuote));
  std::ranges::replace_if(
      words, [](unsigned char byte) { return byte < ' '; }, ' ');
  return words;
}

std::string TextAt(const Json& reply, const std::string& pointer) {
  const Json::json_pointer at(pointer);
  return reply.contains(at) && reply[at].is_string() ? reply[at] : "";
}

std::string ComplaintIn(const Json& reply) {
  std::vector<std::string> parts;
  for (const char* pointer :
       {"/code", "/error_type", "/error/code", "/detail/0/type", "/error",
        "/error/message", "/detail", "/detail/0/msg"}) {
    parts.push_back(TextAt(reply, pointer));
  }
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, ": "));
}

}  // namespace gambol
