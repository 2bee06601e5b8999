# The program, its manual, the offline layers, and the Debian package of it all.
add_executable(gambol::gambol ALIAS gambol)
add_library(gambol::job ALIAS gambol_job)
target_compile_features(gambol_core INTERFACE cxx_std_20)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# So that building the program alone is enough to install.
add_dependencies(gambol gambol_capi)
install(TARGETS gambol EXPORT program)
install(EXPORT program NAMESPACE gambol:: DESTINATION ${package_folder})

get_property(layers GLOBAL PROPERTY GAMBOL_LAYERS)
list(REMOVE_ITEM layers ${runtime_layers} cli)
gambol_install_layers(pipeline ${layers})
install(FILES cmake/dependencies.cmake DESTINATION ${package_folder})
install(DIRECTORY docs/ TYPE DOC)

# The program prints these from its own flags.
function(gambol_install_manual format folder name)
  set(file ${PROJECT_BINARY_DIR}/manual.${format})
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:gambol>\" manual ${format}
    OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${file} DESTINATION ${folder} RENAME ${name})
endfunction()
set(share ${CMAKE_INSTALL_DATADIR})
gambol_install_manual(man ${CMAKE_INSTALL_MANDIR}/man1 gambol.1)
gambol_install_manual(bash ${share}/bash-completion/completions gambol)
gambol_install_manual(zsh ${share}/zsh/vendor-completions _gambol)
gambol_install_manual(fish ${share}/fish/vendor_completions.d gambol.fish)

if(NOT GAMBOL_PAGES)
  install(CODE [[message(STATUS "This gambol has no studio or world; to add them, configure with -DGAMBOL_PAGES=ON")]])
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The gambol authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game animation from one picture")
set(CPACK_PACKAGE_DESCRIPTION
  "Cuts a picture of a character into a puppet, or a loop from a clip, and
writes sprites and rigs for game engines. Includes the runtime library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded on first use, so dpkg cannot see that they are needed.
string(REGEX MATCH "^[0-9]+" avformat "${codecs_libavformat_VERSION}")
string(REGEX MATCH "^[0-9]+" swscale "${codecs_libswscale_VERSION}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libavformat${avformat}, libswscale${swscale}, libcurl4 (>= 7.85)")
include(CPack)
