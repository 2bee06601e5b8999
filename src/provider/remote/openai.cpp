#include "media/png.h"
#include "provider/remote/known_services.h"
#include "provider/remote/remote_provider.h"

namespace gambol {
namespace {

constexpr std::size_t kOpenAiMostReferences = 16;
constexpr std::size_t kLongestPrompt = 32'000;  // Characters.

class OpenAiEditor : public ImageEditor {
 public:
  using ImageEditor::ImageEditor;

  [[nodiscard]] Commission Quote(Commission picture) const override {
    if (picture.model.empty()) picture.model = "gpt-image-1.5";
    Require(picture.pictures.size() <= kOpenAiMostReferences,
            "take more than 16 references; give fewer --ref");
    Require(picture.prompt.size() <= kLongestPrompt,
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

KnownService OpenAi() {
  return {.name = "openai",
          .key_variable = "OPENAI_API_KEY",
          .url_variable = "OPENAI_BASE_URL",
          .base_url = "https://api.openai.com/v1",
          .image = MakeProvider<OpenAiEditor>};
}

}  // namespace gambol
