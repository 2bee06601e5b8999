// Several pages use one studio at once. The threads preset runs this too.

#include <httplib.h>

#include <future>
#include <vector>

#include "core/json.h"
#include "media/png.h"
#include "media/write_clip.h"
#include "serve/loopback_server.h"
#include "studio/studio_site.h"
#include "support/scratch.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

constexpr int kPatience = 3600;  // Seconds; a sanitizer is slow.
constexpr int kConflict = 409;

struct Question {
  std::string path;
  std::string body;  // If there is one, it is posted.
};

struct Heard {
  int status = 0;
  std::string body;
};

class StudioCrowd : public testing::Test {
 protected:
  StudioCrowd() {
    cv::setNumThreads(0);  // The sanitizer cannot follow OpenCV's own.
    const Walker small{.size = {64, 80}, .feet = {32, 74}, .height = 60};
    WriteFile(scratch / "hero.png", EncodePng(small.Draw(0)));
    const Frames walk = Walking(40, 16, small);
    WriteClip(scratch / "walk.mp4",
              {.size = small.size,
               .frame_count = 40,
               .frame = [&](int i) { return walk[i]; },
               .backdrop = {0, 255, 0}},
              ClipFormat::kMp4);
    // Nor how httplib guards the tables that its first request makes.
    EXPECT_EQ(Ask({"desk"}).status, 200);
  }

  [[nodiscard]] Heard Ask(const Question& question) const {
    const std::string address = server.address();
    const std::size_t root = address.find('/', std::size("http://"));
    httplib::Client client(address.substr(0, root));
    client.set_read_timeout(kPatience);
    const std::string path = address.substr(root) + question.path;
    const httplib::Result result =
        question.body.empty()
            ? client.Get(path)
            : client.Post(path, question.body, "application/json");
    return result ? Heard{result->status, result->body} : Heard{};
  }

  [[nodiscard]] std::vector<Heard> AskAtOnce(
      const std::vector<Question>& questions) const {
    std::vector<std::future<Heard>> pages;
    pages.reserve(questions.size());
    for (const Question& question : questions) {
      pages.push_back(
          std::async(std::launch::async, [&] { return Ask(question); }));
    }
    std::vector<Heard> answers;
    answers.reserve(pages.size());
    for (std::future<Heard>& page : pages) answers.push_back(page.get());
    return answers;
  }

  Scratch scratch;
  LoopbackServer server{StudioSite(scratch.path()), 0};
};

TEST_F(StudioCrowd, EachPageIsToldWhatItWouldBeToldAlone) {
  const std::string walk = R"({"state": "walk"})";
  const std::vector<Question> questions = {
      {"desk"},
      {"open?name=hero.png"},
      {"picture?name=hero.png"},
      {"figure?name=hero.png", "{}"},
      {"puppet?name=hero.png&quick=1", "{}"},
      {"puppet?name=hero.png&state=walk", R"({"skin": "paper"})"},
      {"open?name=walk.mp4"},
      {"frame?name=walk.mp4&index=3"},
      {"frame?name=walk.mp4&index=30"},
      {"search?name=walk.mp4", walk},
      {"verdict?name=walk.mp4&start=2&length=16", walk},
      {"sway?name=walk.mp4&start=2&length=16",
       R"({"state": "walk", "sway": {"regions": [[32, 40, 9, 9]]}})"}};
  const std::vector<Heard> answers = AskAtOnce(questions);
  for (std::size_t i = 0; i < questions.size(); ++i) {
    EXPECT_EQ(answers[i].status, 200) << questions[i].path << answers[i].body;
    EXPECT_TRUE(answers[i].body == Ask(questions[i]).body) << questions[i].path;
  }
}

TEST_F(StudioCrowd, OfRivalSavesOneStandsAndTheRestAreTold) {
  const std::vector<std::string> views = {"front", "back", "top"};
  std::vector<Question> questions;
  questions.reserve(views.size() + 2);
  for (const std::string& view : views) {
    questions.push_back(
        {"save?name=hero.png&stamp=", Json{{"view", view}}.dump()});
  }
  questions.push_back({"upload?name=twin.png", Contents(scratch / "hero.png")});
  questions.push_back(
      {"export?name=walk.mp4", R"({"targets": ["grid"], "moves": "basic"})"});
  const std::vector<Heard> answers = AskAtOnce(questions);
  const Json saved = Json::parse(Contents(scratch / "hero.cut.json"));
  for (std::size_t i = 0; i < questions.size(); ++i) {
    const bool lost = i < views.size() && saved["view"] != views[i];
    EXPECT_EQ(answers[i].status, lost ? kConflict : 200) << answers[i].body;
  }
}

}  // namespace
}  // namespace gambol
