#pragma once

#include <memory>
#include <optional>
#include <string>

#include "studio/document.h"
#include "studio/opened_folder.h"

namespace gambol {

// The opened folder and the document that was last asked for. One thread at a
// time may use it.
class Desk {
 public:
  explicit Desk(const Path& folder) : folder_(folder) {}

  [[nodiscard]] const OpenedFolder& folder() const { return folder_; }

  // Reads the file afresh, and describes it for the page.
  [[nodiscard]] Json Open(const std::string& name);

  // Opens it if another is open, as when two pages share the server.
  [[nodiscard]] Document& Find(const std::string& name);

  // The hash of its saved choices; empty if there are none.
  [[nodiscard]] std::string Stamp(const std::string& name);

  // Returns the new stamp; or nothing, leaving the file as it is, if that no
  // longer has the `stamp` given.
  [[nodiscard]] std::optional<std::string> Save(const std::string& name,
                                                const Json& choices,
                                                const std::string& stamp);

  // Animates what is saved into exported/NAME, and exports it from there.
  // `wishes` has the `targets` and the set of `moves`.
  [[nodiscard]] Json Deliver(const std::string& name,
                             const std::string& wishes);

 private:
  OpenedFolder folder_;
  std::string name_;
  std::unique_ptr<Document> document_;
};

}  // namespace gambol
