# Heavy headers are parsed once for all the offline layers.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(gambol_headers OBJECT ${CMAKE_BINARY_DIR}/precompiled.cpp)
target_link_libraries(gambol_headers PRIVATE
  opencv fmt::fmt nlohmann_json::nlohmann_json)
target_precompile_headers(gambol_headers PRIVATE
  <algorithm> <filesystem> <functional> <numeric> <optional> <random> <ranges>
  <span> <variant> <fmt/format.h> <nlohmann/json.hpp> <opencv2/imgproc.hpp>)

# gambol_layer(NAME [RUNTIME] [USES layer...] [LIBRARIES target...])
# makes src/NAME into the library gambol_NAME. A RUNTIME layer ships inside
# games, so it is built without exceptions.
function(gambol_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer RUNTIME "" "USES;LIBRARIES")
  set(target gambol_${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(${target} STATIC ${sources} ${CMAKE_BINARY_DIR}/precompiled.cpp)
  target_include_directories(${target} PUBLIC src)
  list(TRANSFORM layer_USES PREPEND gambol_)
  target_link_libraries(${target} PUBLIC ${layer_USES} ${layer_LIBRARIES})
  if(layer_RUNTIME)
    target_compile_options(${target} PRIVATE -fno-exceptions)
  elseif(layer_USES)
    target_precompile_headers(${target} REUSE_FROM gambol_headers)
  endif()
  set_property(GLOBAL APPEND PROPERTY GAMBOL_LAYERS ${name})
endfunction()
