#include <fmt/format.h>

#include <algorithm>

#include "provider/base64.h"
#include "provider/services.h"

namespace gambol {
namespace {

constexpr int kXaiMostSeconds = 15;
constexpr std::string_view kXaiClassicModel = "grok-imagine-video";

constexpr int kFalLeastSeconds = 4;
constexpr int kFalMostSeconds = 12;
constexpr std::string_view kFalModel =
    "fal-ai/bytedance/seedance/v1.5/pro/image-to-video";

class XaiVideo : public RemoteProvider {
 public:
  using RemoteProvider::RemoteProvider;

  [[nodiscard]] Commission Quote(Commission clip) const override {
    if (clip.model.empty()) clip.model = kXaiVideoModel;
    const bool classic = clip.model == kXaiClassicModel;
    Require(clip.seconds <= kXaiMostSeconds,
            "film more than 15 s; lower --duration");
    Require(!(classic && clip.pinned()),
            "pin a last frame with this model; leave out --model");
    Require(clip.resolution != "1080p" || !(classic || clip.pinned()),
            "film at 1080p with a last frame, or with its classic model; use "
            "--resolution 720p");
    return clip;
  }

  [[nodiscard]] Json Submit(const Commission& clip) const override {
    // No aspect_ratio: it would stretch the canvas, or be ignored.
    Json body = {{"model", clip.model},
                 {"prompt", clip.prompt},
                 {"image", XaiImage(clip.pictures[0])},
                 {"duration", clip.seconds},
                 {"resolution", clip.resolution},
                 {"generate_audio", false}};
    if (clip.pinned()) body["last_frame"] = XaiImage(clip.pictures[1]);
    return service().TicketFrom(service().Post("/videos/generations", body));
  }

  [[nodiscard]] std::string Collect(const Commission& /*clip*/,
                                    const Json& ticket) const override {
    const auto finished = [](const Json& reply) {
      const std::string status = TextAt(reply, "/status");
      return status == "done" || status == "failed" || status == "expired";
    };
    const Json reply = service().Poll(
        "/videos/" + UrlSegment(TextAt(ticket, "/request_id")), finished);
    if (reply["status"] == "expired") service().Decline("status expired");
    if (reply["status"] == "failed") service().Decline(ComplaintIn(reply));
    const Json::json_pointer allowed("/video/respect_moderation");
    if (reply.contains(allowed) && reply[allowed] == false) {
      service().Decline("the clip was withheld by moderation");
    }
    return service().Download(TextAt(reply, "/video/url"));
  }
};

class FalVideo : public RemoteProvider {
 public:
  using RemoteProvider::RemoteProvider;

  [[nodiscard]] Commission Quote(Commission clip) const override {
    if (clip.model.empty()) clip.model = kFalModel;
    Require(IsEndpoint(clip.model),
            fmt::format("use that --model; give an endpoint such as {}",
                        kFalModel));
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

std::unique_ptr<Provider> VideoService(ServiceAccess access) {
  if (access.name == "fal") {
    return std::make_unique<FalVideo>(std::move(access));
  }
  return std::make_unique<XaiVideo>(std::move(access));
}

}  // namespace gambol
