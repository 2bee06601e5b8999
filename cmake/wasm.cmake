# The runtime layers again, as gambol.wasm. clang is its own cross-compiler, so
# this is one more target of the same build. It is made only when asked for.
set(GAMBOL_WASM ${CMAKE_BINARY_DIR}/gambol.wasm)
set(wasm_flags --target=wasm32-wasi -Oz -flto -mbulk-memory
  -mnontrapping-fptoint -fno-sanitize=all)

file(GLOB sources CONFIGURE_DEPENDS
  src/puppet/*.cpp src/world/*.cpp src/capi/*.cpp)
add_library(gambol_wasm_objects OBJECT EXCLUDE_FROM_ALL ${sources})
target_include_directories(gambol_wasm_objects PRIVATE src)
target_compile_options(gambol_wasm_objects PRIVATE
  ${wasm_flags} -fno-exceptions -fno-rtti)
target_precompile_headers(gambol_wasm_objects PRIVATE ${runtime_headers})
# All is built for size but the loops over every vertex of a frame.
set_source_files_properties(src/puppet/pose.cpp src/world/collage.cpp
  src/world/draw_list.cpp src/world/locate.cpp PROPERTIES
  COMPILE_OPTIONS $<$<STREQUAL:$<TARGET_PROPERTY:NAME>,gambol_wasm_objects>:-O2>
  SKIP_PRECOMPILE_HEADERS ON)
set_target_properties(gambol_wasm_objects PROPERTIES
  EXPORT_COMPILE_COMMANDS OFF)

# It exports the functions that the C headers declare, and nothing else.
file(GLOB headers CONFIGURE_DEPENDS src/capi/gambol*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(exports malloc free)
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "gambol_[a-z_]+\\(" calls "${text}")
  string(REPLACE "(" "" calls "${calls}")
  list(APPEND exports ${calls})
endforeach()
list(TRANSFORM exports PREPEND -Wl,--export=)

# Merging like functions, and leaving loop counters alone, save 2 kB. clang then
# runs Binaryen's wasm-opt, if that is installed, which saves 11 kB more.
add_custom_command(OUTPUT ${GAMBOL_WASM}
  COMMAND ${CMAKE_CXX_COMPILER} ${wasm_flags} -mexec-model=reactor
    $<TARGET_OBJECTS:gambol_wasm_objects> -o ${GAMBOL_WASM}
    ${exports} -Wl,--strip-all,--compress-relocations,--stack-first
    -Wl,-mllvm,-enable-merge-functions,-mllvm,-disable-lsr
  DEPENDS gambol_wasm_objects $<TARGET_OBJECTS:gambol_wasm_objects>
  COMMAND_EXPAND_LISTS)
add_custom_target(gambol_wasm DEPENDS ${GAMBOL_WASM})
