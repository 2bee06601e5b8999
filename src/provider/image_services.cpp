#include "media/png.h"
#include "provider/base64.h"
#include "provider/services.h"

namespace gambol {
namespace {

constexpr std::size_t kXaiMostReferences = 5;
constexpr std::size_t kOpenAiMostReferences = 16;
constexpr std::size_t kOpenAiLongestPrompt = 32'000;

// These answer at once, so the ticket holds the picture or its address.
class ImageEditor : public RemoteProvider {
 public:
  using RemoteProvider::RemoteProvider;

  [[nodiscard]] std::string Collect(const Commission& /*picture*/,
                                    const Json& ticket) const override {
    const std::string url = TextAt(ticket, "/url");
    return url.empty() ? FromBase64(TextAt(ticket, "/b64_json"))
                       : service().Download(url);
  }

 protected:
  [[nodiscard]] Json TicketFrom(const Json& reply) const {
    const Json::json_pointer allowed("/data/0/respect_moderation");
    if (reply.contains(allowed) && reply[allowed] == false) {
      service().Decline("the picture was withheld by moderation");
    }
    for (const std::string form : {"b64_json", "url"}) {
      const std::string text = TextAt(reply, "/data/0/" + form);
      if (!text.empty()) return {{form, text}};
    }
    service().Decline("its answer holds no picture");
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

class OpenAiEditor : public ImageEditor {
 public:
  using ImageEditor::ImageEditor;

  [[nodiscard]] Commission Quote(Commission picture) const override {
    if (picture.model.empty()) picture.model = "gpt-image-1.5";
    Require(picture.pictures.size() <= kOpenAiMostReferences,
            "take more than 16 references; give fewer --ref");
    Require(picture.prompt.size() <= kOpenAiLongestPrompt,
            "take a prompt of over 32,000 characters; shorten it");
    return picture;
  }

  [[nodiscard]] Json Submit(const Commission& picture) const override {
    std::vector<FormPart> form = {{"model", picture.model},
                                  {"prompt", picture.prompt},
                                  {"background", "opaque"}};
    if (!picture.model.ends_with("-mini")) {
      form.push_back({"input_fidelity", "high"});
    }
    for (const Picture& reference : picture.pictures) {
      form.push_back({picture.pictures.size() == 1 ? "image" : "image[]",
                      EncodePng(reference), /*is_png=*/true});
    }
    return TicketFrom(service().PostForm("/images/edits", std::move(form)));
  }
};

}  // namespace

std::unique_ptr<Provider> ImageService(ServiceAccess access) {
  if (access.name == "openai") {
    return std::make_unique<OpenAiEditor>(std::move(access));
  }
  return std::make_unique<XaiEditor>(std::move(access));
}

}  // namespace gambol
