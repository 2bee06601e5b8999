# Somebody's game, which gets gambol as docs/installing.md says.
cmake_minimum_required(VERSION 3.25)
project(game C CXX)

if(GAMBOL_URL)
  include(FetchContent)
  FetchContent_Declare(gambol GIT_REPOSITORY ${GAMBOL_URL} GIT_TAG main)
  FetchContent_MakeAvailable(gambol)
else()
  find_package(gambol 0.1 REQUIRED COMPONENTS ${GAMBOL_COMPONENTS})
endif()

add_executable(stairs stairs.c)
target_link_libraries(stairs PRIVATE gambol::runtime)

if(TARGET gambol::gambol)
  add_custom_target(art ALL
    COMMAND gambol::gambol animate ${PROJECT_SOURCE_DIR}/fox.png --body-height 96)
endif()

if(TARGET gambol::job)
  add_executable(bake bake.cpp)
  target_link_libraries(bake PRIVATE gambol::job)
endif()
