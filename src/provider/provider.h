#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/error.h"
#include "core/json.h"
#include "image/picture.h"

namespace gambol {

constexpr std::array kResolutionNames = {"480p", "720p", "1080p"};

// A clip or a picture to be made.
struct Commission {
  std::string prompt;
  // A clip's first frame and, if it is pinned, its last; or the references of a
  // picture.
  std::vector<Picture> pictures;
  std::string model;  // The provider's own choice, if empty.

  // For a clip:
  int seconds = 0;
  std::string resolution = "720p";
  // For a provider that acts a named move and reads no prompt: "state", and
  // whatever else it needs.
  Json acting;

  [[nodiscard]] bool is_clip() const { return seconds > 0; }
  [[nodiscard]] bool pinned() const { return is_clip() && pictures.size() > 1; }
};

// A refusal after which no request is outstanding, so that a new one cannot pay
// twice for the same thing.
class Declined : public Error {
 public:
  using Error::Error;
};

// Something that makes clips or pictures. Safe to use from several threads.
class Provider {
 public:
  virtual ~Provider() = default;

  [[nodiscard]] virtual std::string name() const = 0;
  [[nodiscard]] virtual bool paid() const { return true; }

  // What it would make, with its own model and nearest length. Sends nothing.
  // Throws Error for what it cannot do.
  [[nodiscard]] virtual Commission Quote(Commission commission) const = 0;

  // Sends the request once, and returns a ticket with which any later run can
  // collect the result. Its "request_id", if it has one, is for people.
  [[nodiscard]] virtual Json Submit(const Commission& commission) const = 0;

  // Waits for the result, and returns the bytes of its file.
  [[nodiscard]] virtual std::string Collect(const Commission& commission,
                                            const Json& ticket) const = 0;
};

}  // namespace gambol
