# An empty source, which has a precompiled header made or a bare layer built.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")

# Parsing these takes longer than compiling a file of the runtime.
set(runtime_headers <algorithm> <array> <cmath> <memory> <numbers> <optional>
  <ranges> <span> <string> <vector>)

# gambol_layer(NAME [RUNTIME] [USES layer...] [LIBRARIES target...])
# makes src/NAME into the library gambol_NAME. A RUNTIME layer ships inside
# games, so it is built without exceptions.
function(gambol_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer RUNTIME "" "USES;LIBRARIES")
  set(target gambol_${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(${target} STATIC ${sources} ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  list(TRANSFORM layer_USES PREPEND gambol_)
  target_link_libraries(${target} PUBLIC ${layer_USES} ${layer_LIBRARIES})
  if(layer_RUNTIME)
    target_compile_options(${target} PRIVATE -fno-exceptions)
    target_precompile_headers(${target} PRIVATE ${runtime_headers})
    # An engine's plug-in is a shared library.
    set_property(TARGET ${target} PROPERTY POSITION_INDEPENDENT_CODE ON)
  elseif(layer_USES)
    target_precompile_headers(${target} REUSE_FROM gambol_headers)
  endif()
  # Each instruction set is a further pass of the compiler over a SIMD kernel.
  # Of x86's, SSE4 and AVX2 are kept, which run on the later processors too.
  foreach(source IN LISTS sources)
    file(STRINGS ${source} is_kernel REGEX "hwy/foreach_target")
    if(is_kernel)
      set_property(SOURCE ${source} APPEND PROPERTY COMPILE_DEFINITIONS
        "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3)")
    endif()
  endforeach()
  set_property(GLOBAL APPEND PROPERTY GAMBOL_LAYERS ${name})
endfunction()
