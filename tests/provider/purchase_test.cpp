#include "provider/purchase.h"

#include "media/png.h"
#include "media/read_picture.h"
#include "provider/base64.h"
#include "provider/services.h"
#include "support/fake_service.h"
#include "support/flushes.h"

namespace gambol {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kXaiPost = "POST /videos/generations";
constexpr const char* kXaiPoll = "GET /videos/r1";
constexpr const char* kFalPost =
    "POST /fal-ai/bytedance/seedance/v1.5/pro/image-to-video";
constexpr const char* kFalResult = "GET /fal-ai/bytedance/requests/r1";
constexpr const char* kFalPoll = "GET /fal-ai/bytedance/requests/r1/status";
constexpr const char* kEdit = "POST /images/edits";

class Buying : public testing::Test {
 protected:
  Buying() {
    server.FilmAsXai(clip);
    server.On(kFalPost, {Saying({{"request_id", "r1"}})});
    server.On(kFalPoll, {Saying({{"status", "COMPLETED"}})});
    server.On(kFalResult,
              {Saying({{"video", {{"url", server.Url("/clip.mp4")}}}})});
  }

  Json Buy(bool force = false) {
    const auto provider =
        wanted.is_clip() ? VideoService(access) : ImageService(access);
    return Purchase(*provider, wanted, out, force).Complete();
  }

  std::string Refusal(bool force = false) {
    try {
      Buy(force);
    } catch (const Error& error) {
      return error.what();
    }
    return "(accepted)";
  }

  [[nodiscard]] bool Outstanding() const {
    return fs::exists(scratch / "out.request.json");
  }

  [[nodiscard]] Json Posted() const {
    return Json::parse(server.Seen("POST").back().body);
  }

  void UseFal() {
    access.name = "fal";
    access.scheme = "Key";
  }

  void WantPicture(const std::string& service) {
    access.name = service;
    wanted.seconds = 0;
    out = scratch / "out.png";
  }

  Scratch scratch;
  FakeService server;
  std::string clip = WalkerClip(3);
  Path out = scratch / "out.mp4";
  ServiceAccess access{.name = "xai",
                       .base_url = server.Url(),
                       .key = kMadeUpKey,
                       .key_variable = "THE_KEY",
                       .first_wait = 0.0005};
  Commission wanted{.prompt = "It says \"h\xC3\xA9\".\n",
                    .pictures = {Picture(2, 3, cv::Vec4b(1, 2, 3, 255))},
                    .seconds = 3};
};

TEST_F(Buying, EachStepIsOnTheDiskBeforeTheNextCouldLoseIt) {
  std::vector<std::string> steps;
  const FlushWatch watch([&](const Path& path) {
    if (fs::is_regular_file(path)) {
      const std::string bytes = Contents(path);
      const Json record = Json::parse(bytes, nullptr, false);
      steps.push_back(fmt::format("{} after {} requests",
                                  bytes == clip ? "clip"
                                  : record.contains("ticket")
                                      ? "ticket"
                                      : record.value("kind", ""),
                                  server.Seen().size()));
    } else if (fs::equivalent(path, scratch.path()) && fs::exists(out)) {
      steps.emplace_back(Outstanding() ? "names, request kept" : "names");
    }
    return 0;
  });
  Buy();
  EXPECT_THAT(steps, testing::ElementsAre("provider-request after 0 requests",
                                          "ticket after 1 requests",
                                          "provider-report after 3 requests",
                                          "clip after 3 requests",
                                          "names, request kept"));
}

TEST_F(Buying, ARequestThatCannotBeRecordedIsNotSentOrLeftInDoubt) {
  {
    const FlushWatch watch([](const Path&) { return ENOSPC; });
    EXPECT_THAT(Refusal(), HasSubstr("free space"));
  }
  EXPECT_EQ(server.posts(), 0);
  EXPECT_EQ(Refusal(), "(accepted)");
}

TEST_F(Buying, XaiGetsTheRequestItDocumentsAndIsPaidOnce) {
  wanted.pictures.emplace_back(2, 3, cv::Vec4b(9, 9, 9, 255));
  server.On(kXaiPoll, {Saying({{"status", "pending"}}, 202),
                       Saying({{"status", "pending"}}), server.XaiDone()});
  EXPECT_EQ(Buy()["request_id"], "r1");
  EXPECT_EQ(Contents(out), clip);
  EXPECT_EQ(Posted(),
            Json({{"model", "grok-imagine-video-1.5"},
                  {"prompt", wanted.prompt},
                  {"image", {{"url", DataUri(wanted.pictures[0])}}},
                  {"duration", 3},
                  {"resolution", "720p"},
                  {"generate_audio", false},
                  {"last_frame", {{"url", DataUri(wanted.pictures[1])}}}}));
  for (const httplib::Request& request : server.Seen()) {
    EXPECT_EQ(request.get_header_value("Authorization"),
              request.path == "/clip.mp4" ? "" : "Bearer " + access.key);
  }
  EXPECT_FALSE(Outstanding());
  EXPECT_EQ(Buy()["action"], "reuse");
  EXPECT_EQ(server.Seen().size(), 5);
}

TEST(DataUri, IsAPngInBase64) {
  // The PNG signature, encoded by hand.
  EXPECT_THAT(DataUri(Picture::zeros(1, 1)),
              testing::StartsWith("data:image/png;base64,iVBORw0KGgo"));
  EXPECT_EQ(FromBase64("Z2FtYm9sIQ=="), "gambol!");
  EXPECT_EQ(FromBase64("not base 64"), "");
}

TEST_F(Buying, FalIsPolledOnItsOwnHostWhateverItsReplySays) {
  UseFal();
  const FakeService elsewhere;
  server.On(kFalPost, {Saying({{"request_id", "r1"},
                               {"status_url", elsewhere.Url("/status")},
                               {"response_url", elsewhere.Url("/result")}})});
  server.On(kFalPoll, {Saying({{"status", "IN_QUEUE"}}, 202),
                       Saying({{"status", "IN_PROGRESS"}}, 202),
                       Saying({{"status", "COMPLETED"}})});
  wanted.pictures.push_back(wanted.pictures[0]);
  EXPECT_EQ(Buy()["order"]["seconds"], 4);
  EXPECT_EQ(Contents(out), clip);
  EXPECT_EQ(Posted()["duration"], "4");
  EXPECT_EQ(Posted()["aspect_ratio"], "auto");
  EXPECT_EQ(Posted()["end_image_url"], DataUri(wanted.pictures[1]));
  EXPECT_EQ(server.Seen()[0].get_header_value("Authorization"),
            "Key " + access.key);
  EXPECT_TRUE(elsewhere.Seen().empty());
}

TEST_F(Buying, WhatAServiceCannotDoIsRefusedUnsent) {
  wanted.pictures.push_back(wanted.pictures[0]);
  wanted.resolution = "1080p";
  EXPECT_THAT(Refusal(), HasSubstr("--resolution 720p"));
  wanted.model = "grok-imagine-video";
  EXPECT_THAT(Refusal(), HasSubstr("pin a last frame"));
  UseFal();
  wanted.model = "fal-ai/bytedance/seedance/v1/pro/image-to-video";
  EXPECT_THAT(Refusal(), HasSubstr("ignores it"));
  wanted.model = "a/b?c";
  EXPECT_THAT(Refusal(), HasSubstr("endpoint"));
  wanted.model = "";
  access.key = "";
  EXPECT_THAT(Refusal(), HasSubstr("set THE_KEY"));
  EXPECT_TRUE(server.Seen().empty());
  EXPECT_FALSE(Outstanding());
}

TEST_F(Buying, ARequestThatIsTurnedAwayIsRepeated) {
  server.On(kXaiPost, {{429, "", {{"retry-after-ms", "1"}}},
                       {503},
                       {408},
                       {409},
                       Saying({{"request_id", "r1"}})});
  server.On(
      kXaiPoll,
      {{500}, {502}, {504}, {429}, {200, "{...}", {}, true}, server.XaiDone()});
  Buy();
  EXPECT_EQ(server.posts(), 5);
  EXPECT_EQ(Contents(out), clip);
}

TEST_F(Buying, ARateLimitThatLastsLeavesNothingOutstanding) {
  server.On(kXaiPost, {{429}});
  EXPECT_THAT(Refusal(), HasSubstr("wait a while"));
  EXPECT_EQ(server.posts(), 6);
  server.On(kXaiPost, {{429, "", {{"Retry-After", "50"}}}});
  access.deadline = 40;  // So the wait that it asks for is too long.
  EXPECT_THAT(Refusal(), HasSubstr("429"));
  EXPECT_EQ(server.posts(), 7);
  EXPECT_FALSE(Outstanding());
}

TEST_F(Buying, AServiceThatCannotBeReachedLeavesNothingOutstanding) {
  // Our own server, which cannot finish a TLS handshake.
  access.base_url = "https" + server.Url().substr(4);
  access.deadline = 0.2;
  EXPECT_THAT(Refusal(), HasSubstr("unavailable"));
  EXPECT_FALSE(Outstanding());
}

TEST_F(Buying, ARequestThatMayHaveBeenAcceptedIsNeverRepeatedUnasked) {
  std::size_t posts = 0;
  for (const Canned& unclear :
       std::vector<Canned>{{500},
                           {502},
                           {504},
                           {200, "<html>"},
                           Saying({{"request_id", 7}}),
                           {200, R"({"request_id": "r1"})", {}, true}}) {
    server.On(kXaiPost, {unclear});
    EXPECT_THAT(Refusal(/*force=*/true), HasSubstr("may have been accepted"));
    EXPECT_THAT(Refusal(), HasSubstr("may have been accepted"));
    EXPECT_EQ(server.posts(), ++posts);
  }
}

TEST_F(Buying, EachFinalRefusalIsPutInPlainWords) {
  const auto failed = [](const char* code, const char* message = "no") {
    return Saying({{"status", "failed"},
                   {"error", {{"code", code}, {"message", message}}}});
  };
  const auto detail = [](const char* type) {
    return Saying({{"detail", {{{"msg", "no"}, {"type", type}}}}}, 422);
  };
  const std::vector<std::tuple<std::string, Canned, std::string>> cases = {
      {kXaiPoll, failed("invalid_argument"), "check the model"},
      {kXaiPoll, failed("invalid_argument", "Content moderation"),
       "change the"},
      {kXaiPoll, failed("permission_denied"), "check THE_KEY"},
      {kXaiPoll, failed("failed_precondition"), "check the model"},
      {kXaiPoll, failed("service_unavailable"), "wait a while"},
      {kXaiPoll, failed("internal_error"), "wait a while"},
      {kXaiPoll, Saying({{"status", "expired"}}), "has expired"},
      {kXaiPoll, Canned{404}, "has expired"},
      {kXaiPoll,
       Saying({{"status", "done"},
               {"video", {{"url", ""}, {"respect_moderation", false}}}}),
       "(moderation)"},
      {kXaiPost, Saying({{"code", "x"}, {"error", "No such model"}}, 404),
       "No such model"},
      {kXaiPost, Saying({{"error", "Incorrect API key"}}, 400), "THE_KEY"},
      {kXaiPost, Canned{401}, "check THE_KEY"},
      {kFalResult, detail("content_policy_violation"), "(moderation)"},
      {kFalResult, Saying({{"detail", "too small"}}, 422), "too small"},
      {kFalPoll,
       Saying(
           {{"status", "COMPLETED"}, {"error", "no"}, {"error_type", "oom"}}),
       "oom: no"},
      {kFalPost, detail("image_too_large"), "image_too_large"},
      {kFalPost, Canned{403}, "check THE_KEY"}};
  std::size_t posts = 0;
  for (const auto& [route, reply, words] : cases) {
    if (route.find("fal-ai") != std::string::npos) UseFal();
    server.On(route, {reply});
    EXPECT_THAT(Refusal(), HasSubstr(words));
    EXPECT_EQ(server.posts(), ++posts) << words;
    EXPECT_TRUE(fs::is_empty(scratch.path())) << words;
  }
}

TEST_F(Buying, AnAcceptedRequestOutlivesEveryTroubleInCollectingIt) {
  access.max_download_bytes = clip.size();
  const std::vector<std::tuple<std::string, Canned, std::string>> cases = {
      {kXaiPoll, Canned{401}, "check THE_KEY"},
      {kXaiPoll, Canned{500}, "resume"},
      {kXaiPoll, {200, "<html>"}, "not JSON"},
      {kXaiPoll,
       Saying({{"status", "done"},
               {"video", {{"url", "file://" + (scratch / "x").string()}}}}),
       "no https address"},
      {"GET /clip.mp4", {200, clip, {}, true}, "resume"},
      {"GET /clip.mp4",
       {200, clip.substr(0, clip.size() * 3 / 4)},
       "cut short"},
      {"GET /clip.mp4", {200, "<html>"}, "damaged"},
      {"GET /clip.mp4", {200, clip + "more"}, "too large"},
      {"GET /clip.mp4", Canned{403}, "resume"}};
  for (const auto& [route, reply, words] : cases) {
    server.FilmAsXai(clip);
    server.On(route, {reply});
    EXPECT_THAT(Refusal(), HasSubstr(words));
    EXPECT_FALSE(fs::exists(out));
  }
  server.On(kXaiPoll, {Saying({{"status", "pending"}})});
  access.deadline = 0.5;
  access.first_wait = 0.05;
  EXPECT_THAT(Refusal(), HasSubstr("resume"));

  server.FilmAsXai(clip);
  access.deadline = 600;
  wanted.seconds = 4;
  EXPECT_THAT(Refusal(), HasSubstr("is waiting"));
  wanted.seconds = 3;
  EXPECT_EQ(Buy(/*force=*/true)["action"], "resume");
  EXPECT_EQ(server.posts(), 1);
}

TEST_F(Buying, APaidClipIsKeptUntilAndAfterItsReplacementArrives) {
  Buy();
  wanted.prompt = "Other words.";
  EXPECT_THAT(Refusal(), HasSubstr("bought with another prompt"));
  server.On(kXaiPoll, {Saying({{"status", "expired"}})});
  EXPECT_THAT(Refusal(/*force=*/true), HasSubstr("expired"));
  EXPECT_EQ(Contents(out), clip);

  const std::string newer = WalkerClip(4);
  server.FilmAsXai(newer);
  Buy(/*force=*/true);
  EXPECT_EQ(Contents(out), newer);
  EXPECT_EQ(Contents(*fs::directory_iterator(scratch / "previous")), clip);
  EXPECT_EQ(server.posts(), 3);
}

TEST_F(Buying, AUsersFileIsNotReplaced) {
  WriteFile(out, "mine");
  EXPECT_THAT(Refusal(), HasSubstr("not a file that gambol made"));
  WriteFile(scratch / "out.report.json", "[1]");
  EXPECT_THAT(Refusal(/*force=*/true), HasSubstr("not written by"));
  EXPECT_EQ(server.posts(), 0);
}

TEST_F(Buying, OfTwoRunsThatStartTogetherOneSends) {
  const auto provider = VideoService(access);
  const Purchase second(*provider, wanted, out, false);
  Canned accepted = Saying({{"request_id", "r1"}});
  accepted.first = [&] {
    EXPECT_THAT([&] { second.Complete(); }, Refuses("another run"));
  };
  server.On(kXaiPost, {accepted});
  Buy();
  EXPECT_THAT([&] { second.Complete(); }, Refuses("another run"));
  EXPECT_EQ(server.posts(), 1);
}

TEST_F(Buying, TheKeyFollowsNoRedirectAndIsNeverRepeated) {
  FakeService elsewhere;
  elsewhere.On("GET /moved", {{200, clip}});
  const Canned moved{307, "", {{"Location", elsewhere.Url("/moved")}}};
  server.On(kXaiPost, {moved});
  EXPECT_THAT(Refusal(), HasSubstr("redirect"));
  server.On(kXaiPost,
            {Saying({{"error", "Bad: " + access.key + "\x1b"}}, 401)});
  EXPECT_THAT(Refusal(), AllOf(HasSubstr("[key]"), Not(HasSubstr(kMadeUpKey)),
                               Not(HasSubstr("\x1b"))));
  server.FilmAsXai(clip);
  server.On(kXaiPoll, {moved});
  EXPECT_THAT(Refusal(), HasSubstr("redirect"));
  EXPECT_TRUE(elsewhere.Seen().empty());

  server.FilmAsXai(clip);
  server.On("GET /clip.mp4", {moved});
  EXPECT_THAT(Buy().dump(), Not(HasSubstr(kMadeUpKey)));
  EXPECT_FALSE(elsewhere.Seen().at(0).has_header("Authorization"));
}

// These addresses are only parsed.
TEST(SafetyOf, AllowsPlainHttpOnThisMachineAlone) {
  EXPECT_EQ(SafetyOf("https://service.invalid/v1"), UrlSafety::kSecure);
  EXPECT_EQ(SafetyOf("http://localhost:8000"), UrlSafety::kLoopback);
  for (const char* url : {"http://service.invalid", "service.invalid", "",
                          "http://localhost@service.invalid"}) {
    EXPECT_EQ(SafetyOf(url), UrlSafety::kUnsafe) << url;
    EXPECT_THAT([&] { Service({.base_url = url}); }, Refuses("expose its key"));
  }
}

TEST_F(Buying, OpenAiGetsAFormAndGivesAPng) {
  WantPicture("openai");
  wanted.pictures.push_back(wanted.pictures[0]);
  server.On(kEdit, {Saying({{"error", {{"code", "moderation_blocked"}}}}, 400),
                    {429},
                    Drawing(wanted.pictures[0])});
  EXPECT_THAT(Refusal(), HasSubstr("(moderation)"));
  Buy();
  const httplib::Request request = server.Seen().back();
  EXPECT_EQ(request.get_file_value("prompt").content, wanted.prompt);
  EXPECT_EQ(request.get_file_value("model").content, "gpt-image-1.5");
  EXPECT_FALSE(request.has_file("response_format"));
  EXPECT_EQ(request.files.count("image[]"), 2);
  EXPECT_EQ(request.get_file_value("image[]").content_type, "image/png");
  EXPECT_EQ(request.get_file_value("image[]").content,
            EncodePng(wanted.pictures[0]));
  EXPECT_EQ(cv::norm(ReadPicture(out), wanted.pictures[0]), 0);
  EXPECT_EQ(Buy()["action"], "reuse");
  EXPECT_EQ(server.posts(), 3);
}

TEST_F(Buying, TheSampleRequestIsCollectedAndNotPaidForAgain) {
  fs::copy(Path(GAMBOL_SOURCE_DIR) / "tests/samples/1/clip.request.json",
           scratch / "out.request.json");
  wanted.model = "a-model";
  wanted.prompt = "It walks.";
  EXPECT_EQ(Buy()["action"], "resume");
  EXPECT_EQ(server.posts(), 0);
  EXPECT_EQ(Contents(out), clip);
}

TEST_F(Buying, AnXaiPictureAtAnAddressIsResumedLikeAClip) {
  WantPicture("xai");
  server.On(kEdit, {Saying({{"data", {{{"respect_moderation", false}}}}}),
                    Saying({{"data", {{{"url", server.Url("/picture")}}}}})});
  server.On("GET /picture", {{403}, {200, EncodePng(wanted.pictures[0])}});
  EXPECT_THAT(Refusal(), HasSubstr("(moderation)"));
  EXPECT_THAT(Refusal(), HasSubstr("resume"));
  EXPECT_EQ(Buy()["action"], "resume");
  EXPECT_EQ(Posted()["image"]["url"], DataUri(wanted.pictures[0]));
  EXPECT_EQ(server.posts(), 2);

  wanted.pictures.resize(2, wanted.pictures[0]);
  server.On(kEdit, {Drawing(wanted.pictures[0])});
  Buy(/*force=*/true);
  EXPECT_EQ(Posted()["images"].size(), 2);
}

}  // namespace
}  // namespace gambol
