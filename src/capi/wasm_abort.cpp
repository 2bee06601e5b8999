// The standard library's last words would bring printf and a file system into
// the WebAssembly module. A trap needs no imports at all.
#ifdef __wasm__
#include <string>

void std::__libcpp_verbose_abort(const char* /*format*/, ...) {
  __builtin_trap();
}

extern "C" void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
#endif
