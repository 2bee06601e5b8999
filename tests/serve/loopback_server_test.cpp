#include "serve/loopback_server.h"

#include <gmock/gmock.h>
#include <httplib.h>

#include <atomic>
#include <string>

#include "core/error.h"
#include "support/scratch.h"

namespace gambol {
namespace {

using testing::HasSubstr;

class Loopback : public testing::Test {
 protected:
  Site Echo() {
    const PageRoute echo = [this](const PageRequest& request) {
      ++calls;
      if (request.body == "bad") throw Error("it is bad; mend it");
      return PageReply{request.query.at("say") + std::string(request.body)};
    };
    return {.files = {{"index.html", "<p>front"}},
            .post = {{"echo", echo}},
            .max_body_bytes = 8};
  }

  httplib::Result Post(const httplib::Headers& headers,
                       const std::string& body = "b") {
    return client.Post(root + "echo?say=a", headers, body, "text/plain");
  }

  std::atomic<int> calls = 0;
  LoopbackServer server{Echo(), 0};
  std::string origin =
      server.address().substr(0, server.address().find('/', 7));
  std::string root = server.address().substr(origin.size());
  std::string port = origin.substr(origin.rfind(':') + 1);
  httplib::Client client{origin};
};

TEST_F(Loopback, ServesFilesAndRoutes) {
  EXPECT_THAT(origin, testing::StartsWith("http://127.0.0.1:"));
  const auto front = client.Get(root, {{"Accept-Encoding", "br, gzip"}});
  EXPECT_EQ(front->body, "<p>front");
  EXPECT_FALSE(front->has_header("Content-Encoding"));
  EXPECT_THAT(front->get_header_value("Content-Security-Policy"),
              HasSubstr("default-src 'self'"));
  EXPECT_EQ(Post({{"Origin", origin}})->body, "ab");
  EXPECT_EQ(client.Get(root + "echo?say=a")->status, 404);
  EXPECT_EQ(client.Get(root + "../index.html")->status, 404);
}

TEST_F(Loopback, PassesOnARefusalInWords) {
  const auto reply = Post({}, "bad");
  EXPECT_EQ(reply->status, 422);
  EXPECT_THAT(reply->body, HasSubstr("it is bad; mend it"));
}

TEST_F(Loopback, NeedsItsOwnSecret) {
  std::string wrong = root;
  wrong[wrong.size() - 2] ^= 1;
  for (const std::string& path : {wrong, std::string("/")}) {
    EXPECT_EQ(client.Get(path)->status, 403) << path;
  }
  EXPECT_THAT(LoopbackServer({}, 0).address(), Not(HasSubstr(root)));
}

TEST_F(Loopback, TakesItsTicketOnce) {
  const std::string ticket = server.ticket().substr(origin.size());
  EXPECT_EQ(client.Get(ticket)->get_header_value("Location"), root);
  EXPECT_EQ(client.Get(ticket)->status, 403);
}

TEST_F(Loopback, RefusesOtherHostsAndOrigins) {
  EXPECT_EQ(Post({{"Host", "other.test:" + port}}, "")->status, 403);
  EXPECT_EQ(Post({{"Origin", "http://other.test"}}, "")->status, 403);
  EXPECT_EQ(Post({{"Origin", origin + "0"}}, "")->status, 403);
  EXPECT_EQ(Post({{"Origin", "null"}}, "")->status, 403);
  EXPECT_EQ(calls, 0);
}

TEST_F(Loopback, RefusesABodyOverTheLimitOrOfUnknownSize) {
  EXPECT_EQ(Post({{"Content-Length", "9"}}, "")->status, 413);
  EXPECT_EQ(Post({{"Transfer-Encoding", "chunked"}}, "")->status, 411);
  EXPECT_EQ(Post({{"Content-Encoding", "gzip"}}, "")->status, 411);
  EXPECT_EQ(calls, 0);
  EXPECT_EQ(Post({}, "12345678")->status, 200);
}

TEST_F(Loopback, DoesNotShareItsPort) {
  EXPECT_THAT([&] { LoopbackServer({}, std::stoi(port)); }, Refuses("--port"));
}

}  // namespace
}  // namespace gambol
