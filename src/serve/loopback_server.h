#pragma once

#include <memory>
#include <string>

#include "serve/site.h"

namespace gambol {

// Serves a site at http://127.0.0.1:PORT/SECRET/ for as long as it lives.
//
// The secret keeps out other users of the machine. Other web sites are also
// kept out by the Host and Origin that a browser sends, and the pages are told
// to fetch nothing from elsewhere and to run no inline script or style.
class LoopbackServer {
 public:
  // Port 0 is any free one. Throws Error if the port cannot be had.
  LoopbackServer(Site site, int port);
  ~LoopbackServer();

  [[nodiscard]] std::string address() const;

  // Leads to address(), once. It is for a command line, which others can read.
  [[nodiscard]] std::string ticket() const;

 private:
  struct Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace gambol
