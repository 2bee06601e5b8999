find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gambol_bench EXCLUDE_FROM_ALL
  ${sources} ${CMAKE_BINARY_DIR}/precompiled.cpp)
target_link_libraries(gambol_bench PRIVATE gambol_job benchmark::benchmark_main)
target_include_directories(gambol_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(gambol_bench PRIVATE
  GAMBOL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
