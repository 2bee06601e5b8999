#pragma once

#include <fmt/format.h>
#include <httplib.h>

#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "core/json.h"
#include "media/write_clip.h"
#include "provider/base64.h"
#include "support/scratch.h"
#include "support/walker.h"

namespace gambol {

constexpr const char* kMadeUpKey = "made-up-key-5d1f";

// One reply, which is given as it stands.
struct Canned {
  int status = 200;
  std::string body;
  httplib::Headers headers;
  bool cut_short = false;  // The connection drops halfway through the body.
  std::function<void()> first = [] {};  // Called before it is sent.
};

inline Canned Saying(const Json& body, int status = 200) {
  return {status, body.dump()};
}

// An image service's answer.
inline Canned Drawing(const Picture& picture) {
  const std::string uri = DataUri(picture);
  return Saying({{"data", {{{"b64_json", uri.substr(uri.find(',') + 1)}}}}});
}

// A server on this machine that gives scripted replies, and keeps every
// request.
class FakeService {
 public:
  FakeService() {
    const auto handle = std::bind_front(&FakeService::Handle, this);
    server_.Get(".*", handle).Post(".*", httplib::Server::Handler(handle));
    port_ = server_.bind_to_any_port("127.0.0.1");
    thread_ = std::jthread([this] { server_.listen_after_bind(); });
    while (!server_.is_running()) std::this_thread::yield();
  }
  FakeService(const FakeService&) = delete;
  FakeService& operator=(const FakeService&) = delete;
  ~FakeService() { server_.stop(); }

  [[nodiscard]] std::string Url(const std::string& path = "") const {
    return "http://127.0.0.1:" + std::to_string(port_) + path;
  }

  // `route` is such as "GET /videos/1". The last reply is given from then on.
  void On(const std::string& route, std::deque<Canned> replies) {
    const std::scoped_lock lock(mutex_);
    script_[route] = std::move(replies);
  }

  // Those with this method, or all.
  [[nodiscard]] std::vector<httplib::Request> Seen(
      const std::string& method = "") const {
    const std::scoped_lock lock(mutex_);
    std::vector<httplib::Request> seen = seen_;
    std::erase_if(seen, [&](const httplib::Request& request) {
      return !request.method.starts_with(method);
    });
    return seen;
  }

  [[nodiscard]] std::size_t posts() const { return Seen("POST").size(); }

  // Scripts xAI's whole exchange, ending in `clip`.
  void FilmAsXai(const std::string& clip) {
    On("POST /videos/generations", {Saying({{"request_id", "r1"}})});
    On("GET /videos/r1", {XaiDone()});
    On("GET /clip.mp4", {{200, clip}});
  }

  [[nodiscard]] Canned XaiDone() const {
    return Saying(
        {{"status", "done"},
         {"video", {{"url", Url("/clip.mp4")}, {"respect_moderation", true}}}});
  }

 private:
  void Handle(const httplib::Request& request, httplib::Response& response) {
    Canned reply{404};
    {
      const std::scoped_lock lock(mutex_);
      seen_.push_back(request);
      std::deque<Canned>& replies =
          script_[request.method + " " + request.path];
      if (!replies.empty()) reply = replies.front();
      if (replies.size() > 1) replies.pop_front();
    }
    reply.first();
    response.status = reply.status;
    response.headers = reply.headers;
    if (!reply.cut_short) {
      response.set_content(reply.body, "application/json");
      return;
    }
    response.set_content_provider(
        reply.body.size(), "application/json",
        [body = reply.body](std::size_t, std::size_t, httplib::DataSink& sink) {
          sink.write(body.data(), body.size() / 2);
          return false;
        });
  }

  mutable std::mutex mutex_;
  std::map<std::string, std::deque<Canned>> script_;
  std::vector<httplib::Request> seen_;
  httplib::Server server_;
  int port_ = 0;
  std::jthread thread_;
};

// The only way in which a test gives the program a key, and it always gives the
// test's own server with it.
inline std::string Reaching(const FakeService& server) {
  return fmt::format(
      "XAI_API_KEY={0} FAL_KEY={0} OPENAI_API_KEY={0} XAI_BASE_URL={1} "
      "FAL_BASE_URL={1} OPENAI_BASE_URL={1}",
      kMadeUpKey, server.Url());
}

// The bytes of an MP4 of a walker on green.
inline std::string WalkerClip(int frames, double period = 20) {
  const Scratch scratch;
  WriteClip(scratch / "clip",
            {.size = Walker().size,
             .frame_count = frames,
             .frame = [=](int i) { return Walker().Draw(i / period); },
             .backdrop = {0, 255, 0}},
            ClipFormat::kMp4);
  return Contents(scratch / "clip");
}

}  // namespace gambol
