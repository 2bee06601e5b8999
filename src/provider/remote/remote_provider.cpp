#include "provider/remote/remote_provider.h"

#include <fmt/format.h>

#include "provider/base64.h"

namespace gambol {

void RemoteProvider::Require(bool can, std::string_view cannot) const {
  if (!can) throw Declined(fmt::format("{} cannot {}", name(), cannot));
}

std::string ImageEditor::Collect(const Commission& /*picture*/,
                                 const Json& ticket) const {
  const std::string url = TextAt(ticket, "/url");
  return url.empty() ? FromBase64(TextAt(ticket, "/b64_json"))
                     : service().Download(url);
}

Json ImageEditor::TicketFrom(const Json& reply) const {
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

}  // namespace gambol
