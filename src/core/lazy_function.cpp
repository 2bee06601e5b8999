#include "core/lazy_function.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include "core/error.h"

namespace gambol {

void* FindInLibrary(const char* library, const char* function) {
  void* const loaded = dlopen(library, RTLD_LAZY);
  void* const address = loaded ? dlsym(loaded, function) : nullptr;
  if (address == nullptr) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc keeps one for each thread.
    const char* const cause = dlerror();
    throw Error(
        fmt::format("{}; install the package that has {}", cause, library));
  }
  return address;
}

}  // namespace gambol
