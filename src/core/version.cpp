#include "core/version.h"

namespace gambol {

std::string NameAndVersion() { return "gambol " GAMBOL_VERSION; }

}  // namespace gambol
