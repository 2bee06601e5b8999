#include "studio/studio_site.h"

#include <fmt/format.h>

#include <charconv>
#include <memory>
#include <mutex>

#include "core/error.h"
#include "core/limits.h"
#include "studio/clip_document.h"
#include "studio/desk.h"
#include "studio/picture_document.h"
#include "studio/vocabulary.h"

namespace gambol {
namespace {

// An upload is held in memory. A larger file can be put in the folder by hand.
constexpr std::size_t kMaxUploadBytes = std::size_t{512} << 20;
constexpr int kConflict = 409;

// One request, with the desk to itself.
struct DeskRequest {
  Desk& desk;
  const PageRequest& request;

  [[nodiscard]] std::string Text(const std::string& key) const {
    const auto found = request.query.find(key);
    return found == request.query.end() ? "" : found->second;
  }

  [[nodiscard]] int Count(const std::string& key) const {
    const std::string text = Text(key);
    int count = -1;
    std::from_chars(text.data(), text.data() + text.size(), count);
    if (count < 0 || count > kMaxClipFrames) {
      throw Error(fmt::format("{} is not a count; reload the page", key));
    }
    return count;
  }

  [[nodiscard]] std::string name() const { return Text("name"); }

  [[nodiscard]] cv::Range frames() const {
    return {Count("start"), Count("start") + Count("length")};
  }

  [[nodiscard]] Json choices() const {
    return ParseChoices(std::string(request.body),
                        desk.Find(name()).choices_file());
  }

  template <class Kind>
  [[nodiscard]] Kind& As() const {
    auto* document = dynamic_cast<Kind*>(&desk.Find(name()));
    if (document == nullptr) {
      throw Error(fmt::format("{} has been replaced; reload the page", name()));
    }
    return *document;
  }
};

using Routes =
    std::map<std::string, std::function<PageReply(const DeskRequest&)>>;

PageReply JsonReply(const Json& value) { return {FormatJson(value)}; }
PageReply PngReply(std::string png) { return {std::move(png), "image/png"}; }

PageReply DescribeDesk(const Desk& desk, const std::string& input) {
  Json examples = Json::array();
  for (const auto& [name, bytes] : StudioPage()) {
    if (name.ends_with(".png")) examples.push_back(name);
  }
  return JsonReply({{"folder", desk.folder().path()},
                    {"input", input},
                    {"files", desk.folder().List()},
                    {"examples", examples},
                    {"maxUpload", kMaxUploadBytes},
                    {"vocabulary", Vocabulary()}});
}

Routes ReadingRoutes(const std::string& input) {
  Routes routes;
  routes["desk"] = [input](const DeskRequest& asked) {
    return DescribeDesk(asked.desk, input);
  };
  routes["open"] = [](const DeskRequest& asked) {
    return JsonReply(asked.desk.Open(asked.name()));
  };
  routes["stamp"] = [](const DeskRequest& asked) {
    return JsonReply({{"stamp", asked.desk.Stamp(asked.name())}});
  };
  routes["picture"] = [](const DeskRequest& asked) {
    return PngReply(asked.As<PictureDocument>().PicturePng());
  };
  routes["frame"] = [](const DeskRequest& asked) {
    return PngReply(asked.As<ClipDocument>().FramePng(asked.Count("index")));
  };
  return routes;
}

// These take the choices being edited, and change nothing.
Routes PreviewRoutes() {
  Routes routes;
  routes["figure"] = [](const DeskRequest& asked) {
    return PngReply(asked.As<PictureDocument>().FigurePng(asked.choices()));
  };
  routes["puppet"] = [](const DeskRequest& asked) {
    return PageReply{
        asked.As<PictureDocument>().Pack(
            asked.choices(), asked.Text("quick") == "1", asked.Text("state")),
        "application/octet-stream"};
  };
  routes["search"] = [](const DeskRequest& asked) {
    return JsonReply(asked.As<ClipDocument>().Search(asked.choices()));
  };
  routes["verdict"] = [](const DeskRequest& asked) {
    return JsonReply(
        asked.As<ClipDocument>().Judge(asked.choices(), asked.frames()));
  };
  routes["sway"] = [](const DeskRequest& asked) {
    return PageReply{
        asked.As<ClipDocument>().PackSwayed(asked.choices(), asked.frames()),
        "application/octet-stream"};
  };
  return routes;
}

Routes WritingRoutes() {
  Routes routes;
  routes["upload"] = [](const DeskRequest& asked) {
    return JsonReply(
        {{"name", asked.desk.folder().Keep(asked.name(), asked.request.body)}});
  };
  routes["save"] = [](const DeskRequest& asked) {
    const auto stamp =
        asked.desk.Save(asked.name(), asked.choices(), asked.Text("stamp"));
    return stamp
               ? JsonReply({{"stamp", *stamp}})
               : RefusalReply(kConflict,
                              "the file has changed on disk; choose a version");
  };
  routes["export"] = [](const DeskRequest& asked) {
    return JsonReply(asked.desk.Deliver(asked.name(), asked.choices().dump()));
  };
  return routes;
}

}  // namespace

Site StudioSite(const Path& input) {
  const bool is_folder = std::filesystem::is_directory(input);
  if (!is_folder) RequireFile(input);
  const auto desk = std::make_shared<Desk>(
      is_folder ? input : std::filesystem::absolute(input).parent_path());
  const auto turn = std::make_shared<std::mutex>();
  const auto add = [&](const Routes& routes, auto& served) {
    for (const auto& [path, route] : routes) {
      served[path] = [desk, turn, route](const PageRequest& request) {
        const std::scoped_lock lock(*turn);
        return route({*desk, request});
      };
    }
  };

  Site site{.files = StudioPage(), .max_body_bytes = kMaxUploadBytes};
  add(ReadingRoutes(is_folder ? "" : input.filename()), site.get);
  add(PreviewRoutes(), site.post);
  add(WritingRoutes(), site.post);
  return site;
}

}  // namespace gambol
