#pragma once

#include <atomic>

namespace gambol {

// Loads the shared library if it is not loaded yet. Throws Error if it, or the
// function, is missing.
[[nodiscard]] void* FindInLibrary(const char* library, const char* function);

// A function of a shared library that is loaded when one is first called. libav
// and libcurl bring in 130 libraries, which take longer to load than most jobs
// that have no use for them take to run.
template <class Function>
class LazyFunction {
 public:
  constexpr LazyFunction(const char* library, const char* name)
      : library_(library), name_(name) {}

  // Implicit, so that it is called exactly as the function would be.
  operator Function*() const {  // NOLINT(google-explicit-constructor)
    if (address_ == nullptr) address_ = FindInLibrary(library_, name_);
    return reinterpret_cast<Function*>(address_.load());
  }

 private:
  const char* library_;
  const char* name_;
  mutable std::atomic<void*> address_ = nullptr;
};

}  // namespace gambol

// Within a namespace, hides the C function `name` behind a LazyFunction. Once
// nothing calls a library directly, the linker leaves it out.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared.
#define GAMBOL_LAZY(library, name) \
  inline constinit const LazyFunction<decltype(::name)> name { library, #name }
// NOLINTEND(bugprone-macro-parentheses)
