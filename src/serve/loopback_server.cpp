#include "serve/loopback_server.h"

#include <fmt/format.h>
#include <httplib.h>

#include <atomic>
#include <cstdlib>
#include <optional>
#include <random>
#include <thread>

#include "core/error.h"

namespace gambol {
namespace {

constexpr char kLoopback[] = "127.0.0.1";

constexpr char kContentPolicy[] =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
    "img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'";

// 128 bits.
std::string NewSecret() {
  std::random_device random("/dev/urandom");
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(),
                     random());
}

// Takes the same time wherever they differ, so that timing tells nothing.
bool StartsWithSecret(std::string_view path, std::string_view secret) {
  if (path.size() < secret.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) {
    difference |= path[i] ^ secret[i];
  }
  return difference == 0;
}

// A provider, unlike a plain body, is not compressed: on loopback, httplib's
// Brotli would cost far more time than it saves.
void Send(PageReply reply, httplib::Response& response) {
  response.status = reply.status;
  if (reply.body.empty()) return;
  const std::size_t size = reply.body.size();
  response.set_content_provider(
      size, reply.type,
      [body = std::move(reply.body)](std::size_t offset, std::size_t length,
                                     httplib::DataSink& sink) {
        return offset < body.size() &&
               sink.write(&body[offset],
                          std::min(length, body.size() - offset));
      });
}

}  // namespace

struct LoopbackServer::Listener {
  Site site;
  std::string root = "/" + NewSecret() + "/";
  std::string ticket = "/" + NewSecret();
  std::atomic<bool> ticket_used = false;
  int port = 0;
  httplib::Server server;
  std::thread thread;

  // Decided from the headers alone, before any body is read.
  [[nodiscard]] std::optional<PageReply> Refusal(
      const httplib::Request& request) const {
    const std::string host = request.get_header_value("Host");
    const bool our_host = host == fmt::format("{}:{}", kLoopback, port) ||
                          host == fmt::format("localhost:{}", port);
    const bool our_origin =
        !request.has_header("Origin") ||
        request.get_header_value("Origin") == "http://" + host;
    if (!our_host || !our_origin || !StartsWithSecret(request.path, root)) {
      return RefusalReply(
          403, "this is not the address that gambol printed; open that one");
    }
    const bool sized =
        !request.has_header("Transfer-Encoding") &&
        !request.has_header("Content-Encoding") &&
        (request.method == "GET" || request.has_header("Content-Length"));
    if (!sized) {
      return RefusalReply(411, "the body's size is unknown; send it plain");
    }
    const std::string length = request.get_header_value("Content-Length");
    if (std::strtoull(length.c_str(), nullptr, 10) > site.max_body_bytes) {
      return RefusalReply(
          413, fmt::format("the upload is over the limit of {} MB; use a "
                           "smaller file",
                           site.max_body_bytes >> 20));
    }
    return std::nullopt;
  }

  void Route() {
    server.set_pre_routing_handler([this](const auto& request, auto& response) {
      if (StartsWithSecret(request.path, ticket) &&
          !ticket_used.exchange(true)) {
        response.set_redirect(root);
        return httplib::Server::HandlerResponse::Handled;
      }
      std::optional<PageReply> refusal = Refusal(request);
      if (!refusal) return httplib::Server::HandlerResponse::Unhandled;
      Send(std::move(*refusal), response);
      return httplib::Server::HandlerResponse::Handled;
    });
    const httplib::Server::Handler answer = [this](const auto& request,
                                                   auto& response) {
      const PageRequest asked{
          .query = {request.params.begin(), request.params.end()},
          .body = request.body};
      const std::string path = request.path.substr(root.size());
      Send(Answer(site, request.method, path, asked), response);
    };
    server.Get(".*", answer).Post(".*", answer);
  }

  void Bind(int wanted) {
    // httplib's default would let another program share the port.
    server.set_socket_options([](int socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    port = wanted == 0 ? server.bind_to_any_port(kLoopback) : wanted;
    if (port < 0 || (wanted != 0 && !server.bind_to_port(kLoopback, port))) {
      throw Error(fmt::format(
          "cannot listen on port {}; choose another with --port", wanted));
    }
  }
};

LoopbackServer::LoopbackServer(Site site, int port)
    : listener_(std::make_unique<Listener>()) {
  listener_->site = std::move(site);
  httplib::Server& server = listener_->server;
  server.set_default_headers({{"Content-Security-Policy", kContentPolicy},
                              {"Referrer-Policy", "same-origin"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Cache-Control", "no-store"}});
  // The unread body of a refused request must not pass for the next request.
  server.set_keep_alive_max_count(1);
  server.set_tcp_nodelay(true);
  listener_->Route();
  listener_->Bind(port);
  listener_->thread = std::thread([&server] { server.listen_after_bind(); });
  while (!server.is_running()) std::this_thread::yield();
}

LoopbackServer::~LoopbackServer() {
  listener_->server.stop();
  listener_->thread.join();
}

std::string LoopbackServer::address() const {
  return fmt::format("http://{}:{}{}", kLoopback, listener_->port,
                     listener_->root);
}

std::string LoopbackServer::ticket() const {
  return fmt::format("http://{}:{}{}", kLoopback, listener_->port,
                     listener_->ticket);
}

}  // namespace gambol
