cmake_minimum_required(VERSION 3.25)
project(gambol VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

option(GAMBOL_TESTS "Build the tests and the benchmarks" OFF)
string(COMPARE EQUAL "${PROJECT_IS_TOP_LEVEL}" OFF inside_a_game)
option(GAMBOL_RUNTIME_ONLY "Build only the runtime, which needs no library"
  ${inside_a_game})

include(cmake/layer.cmake)

# A layer may include the layers it USES and whatever they use.
gambol_layer(puppet RUNTIME)
gambol_layer(world RUNTIME USES puppet)
gambol_layer(capi RUNTIME USES world)
include(cmake/install_runtime.cmake)
if(GAMBOL_RUNTIME_ONLY)
  return()
endif()

include(cmake/dependencies.cmake)
include(cmake/precompiled.cmake)
include(cmake/unity.cmake)
include(cmake/embed.cmake)
include(cmake/pages.cmake)
include(cmake/wasm.cmake)

gambol_layer(core LIBRARIES fmt::fmt nlohmann_json::nlohmann_json TBB::tbb)
gambol_layer(image USES core LIBRARIES opencv PkgConfig::highway)
gambol_layer(media USES image LIBRARIES PkgConfig::codecs)
gambol_layer(matte USES image)
gambol_layer(rig USES matte puppet)
gambol_layer(cut USES rig)
gambol_layer(sprite USES media)
gambol_layer(paint USES sprite world)
gambol_layer(motion USES sprite)
gambol_layer(export USES motion paint)
gambol_layer(film USES matte motion)
gambol_layer(provider USES media LIBRARIES PkgConfig::curl)
gambol_layer(report USES sprite)
gambol_layer(job USES cut export film provider report)
gambol_layer(serve USES core LIBRARIES PkgConfig::httplib)
gambol_layer(studio USES job serve)
gambol_layer(cli USES studio)

foreach(layer core sprite export film provider report job studio cli)
  gambol_unity(gambol_${layer})
endforeach()

file(GLOB examples CONFIGURE_DEPENDS examples/*.png)
gambol_page(studio StudioPage studio FILES ${GAMBOL_WASM} ${examples})

target_link_libraries(gambol_media PRIVATE PkgConfig::open_raster PkgConfig::crypto)
gambol_embed(film PhraseFiles FILES src/film/phrases.json)

add_executable(gambol src/main.cpp src/highway_targets.cpp)
target_link_libraries(gambol PRIVATE gambol_cli)
# So that libraries which are loaded on first use (core/lazy_function.h) are not
# loaded at start-up too.
target_link_options(gambol PRIVATE LINKER:--as-needed)
set_property(SOURCE src/core/version.cpp
             PROPERTY COMPILE_DEFINITIONS GAMBOL_VERSION="${PROJECT_VERSION}")

file(GLOB templates CONFIGURE_DEPENDS src/export/godot/* web/demo/*)
gambol_embed(export ExportTemplates FILES ${templates})

gambol_embed(rig WeightFiles FILES src/rig/weights.bin)

file(GLOB cast CONFIGURE_DEPENDS examples/cast/*.png examples/cast/*.json)
gambol_embed(job OwnWorldFiles BASE examples FILES examples/world.toml ${cast})
gambol_page(job WorldPage world FILES ${GAMBOL_WASM})
if(GAMBOL_PAGES)
  add_dependencies(gambol_job gambol_wasm)
endif()

include(cmake/install_program.cmake)

if(GAMBOL_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(tools)
endif()
