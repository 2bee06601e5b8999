find_package(GTest REQUIRED)
include(GoogleTest)

add_library(gambol_test_base INTERFACE)
target_include_directories(gambol_test_base INTERFACE .)
target_link_libraries(gambol_test_base INTERFACE
  gambol_image GTest::gmock_main)
# Optimising a test takes far longer than running it.
target_compile_options(gambol_test_base INTERFACE -O0)
target_compile_definitions(gambol_test_base INTERFACE
  GAMBOL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  GAMBOL_PROGRAM="$<TARGET_FILE:gambol>")

add_library(gambol_test_headers OBJECT ${CMAKE_BINARY_DIR}/precompiled.cpp)
target_link_libraries(gambol_test_headers PRIVATE gambol_test_base)
target_precompile_headers(gambol_test_headers PRIVATE
  <filesystem> <random> <gmock/gmock.h> <fmt/format.h> <nlohmann/json.hpp>
  <opencv2/imgproc.hpp>)

# One program for each layer, from the folder of the same name. Suites whose
# names begin with Slow run only under `scripts/test --slow`.
get_property(layers GLOBAL PROPERTY GAMBOL_LAYERS)
foreach(layer IN LISTS layers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE
    gambol_${layer} gambol_media gambol_test_base)
  target_precompile_headers(${layer}_tests REUSE_FROM gambol_test_headers)
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST)
endforeach()
foreach(layer rig sprite motion export film job)
  gambol_unity(${layer}_tests)
endforeach()
add_dependencies(cli_tests gambol)
target_link_libraries(provider_tests PRIVATE PkgConfig::httplib)
target_link_libraries(studio_tests PRIVATE PkgConfig::httplib)
if(GAMBOL_PAGES)
  add_dependencies(capi_tests gambol_wasm)
endif()

add_subdirectory(capi)
add_subdirectory(install)
add_subdirectory(threads)

# Random characters with known rigs.
file(GLOB sources CONFIGURE_DEPENDS support/figures/*.cpp)
add_library(gambol_figures STATIC ${sources})
target_include_directories(gambol_figures PUBLIC .)
target_link_libraries(gambol_figures PUBLIC gambol_rig)
target_precompile_headers(gambol_figures REUSE_FROM gambol_headers)
target_link_libraries(rig_tests PRIVATE gambol_figures)
target_link_libraries(job_tests PRIVATE gambol_figures)
