#include <fmt/format.h>

#include <algorithm>

#include "provider/base64.h"
#include "provider/remote/known_services.h"
#include "provider/remote/remote_provider.h"

namespace gambol {
namespace {

constexpr int kFalLeastSeconds = 4;
constexpr int kFalMostSeconds = 12;
constexpr std::string_view kModel =
    "fal-ai/bytedance/seedance/v1.5/pro/image-to-video";

class FalVideo : public RemoteProvider {
 public:
  using RemoteProvider::RemoteProvider;

  [[nodiscard]] Commission Quote(Commission clip) const override {
    if (clip.model.empty()) clip.model = kModel;
    Require(
        IsEndpoint(clip.model),
        fmt::format("use that --model; give an endpoint such as {}", kModel));
    Require(clip.seconds <= kFalMostSeconds,
            "film more than 12 s; lower --duration");
    Require(
        !clip.pinned() || clip.model.find("seedance/v1/") == std::string::npos,
        "pin a last frame with this model, which ignores it; leave out "
        "--model");
    clip.seconds = std::max(clip.seconds, kFalLeastSeconds);
    return clip;
  }

  [[nodiscard]] Json Submit(const Commission& clip) const override {
    Json body = {{"prompt", clip.prompt},
                 {"image_url", DataUri(clip.pictures[0])},
                 {"duration", std::to_string(clip.seconds)},
                 {"resolution", clip.resolution},
                 {"aspect_ratio", "auto"},
                 {"camera_fixed", true},
                 {"generate_audio", false}};
    if (clip.pinned()) body["end_image_url"] = DataUri(clip.pictures[1]);
    return service().TicketFrom(service().Post("/" + clip.model, body));
  }

  // The reply's own status_url is not used: it could send the key elsewhere.
  [[nodiscard]] std::string Collect(const Commission& clip,
                                    const Json& ticket) const override {
    const std::string app =
        clip.model.substr(0, clip.model.find('/', clip.model.find('/') + 1));
    const std::string request = fmt::format(
        "/{}/requests/{}", app, UrlSegment(TextAt(ticket, "/request_id")));
    const Json status =
        service().Poll(request + "/status?logs=0", [](const Json& reply) {
          return TextAt(reply, "/status") == "COMPLETED";
        });
    const std::string complaint = ComplaintIn(status);
    if (!complaint.empty()) service().Decline(complaint);
    return service().Download(TextAt(service().Get(request), "/video/url"));
  }

 private:
  static bool IsEndpoint(std::string model) {
    const bool has_app = std::erase(model, '/') > 0;
    return has_app && UrlSegment(model) == model;
  }
};

}  // namespace

KnownService Fal() {
  return {.name = "fal",
          .key_variable = "FAL_KEY",
          .scheme = "Key",
          .url_variable = "FAL_BASE_URL",
          .base_url = "https://queue.fal.run",
          .video = MakeProvider<FalVideo>};
}

}  // namespace gambol
