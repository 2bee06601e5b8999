#include "provider/base64.h"
#include "provider/remote/known_services.h"
#include "provider/remote/remote_provider.h"
#include "provider/services.h"

namespace gambol {
namespace {

constexpr int kXaiMostSeconds = 15;
constexpr std::string_view kClassicModel = "grok-imagine-video";
constexpr std::size_t kXaiMostReferences = 5;
constexpr std::size_t kMaxUriBytes = (10 << 20) / 3 * 4;  // 10 MiB in base 64.

Json XaiImage(const Picture& picture) {
  const std::string uri = DataUri(picture);
  if (uri.size() > kMaxUriBytes) {
    throw Declined(
        "xai cannot take a picture of over 10 MiB; use a smaller one");
  }
  return {{"url", uri}};
}

class XaiVideo : public RemoteProvider {
 public:
  using RemoteProvider::RemoteProvider;

  [[nodiscard]] Commission Quote(Commission clip) const override {
    if (clip.model.empty()) clip.model = kXaiVideoModel;
    const bool classic = clip.model == kClassicModel;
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

class XaiEditor : public ImageEditor {
 public:
  using ImageEditor::ImageEditor;

  [[nodiscard]] Commission Quote(Commission picture) const override {
    if (picture.model.empty()) picture.model = "grok-imagine-image-2.0";
    Require(picture.pictures.size() <= kXaiMostReferences,
            "take more than 5 references; give fewer --ref");
    return picture;
  }

  [[nodiscard]] Json Submit(const Commission& picture) const override {
    Json body = {{"model", picture.model}, {"prompt", picture.prompt}};
    if (picture.pictures.size() == 1) {
      body["image"] = XaiImage(picture.pictures[0]);
    } else {
      for (const Picture& reference : picture.pictures) {
        body["images"].push_back(XaiImage(reference));
      }
    }
    return TicketFrom(service().Post("/images/edits", body));
  }
};

}  // namespace

KnownService Xai() {
  return {.name = "xai",
          .key_variable = "XAI_API_KEY",
          .url_variable = "XAI_BASE_URL",
          .base_url = "https://api.x.ai/v1",
          .video = MakeProvider<XaiVideo>,
          .image = MakeProvider<XaiEditor>};
}

}  // namespace gambol
