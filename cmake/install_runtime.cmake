# gambol::runtime, and the CMake package that finds it.
add_library(gambol::runtime ALIAS gambol_capi)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gambol)

# Installs layers and their headers, to be imported from NAME.cmake.
function(gambol_install_layers name)
  set(headers ${CMAKE_INSTALL_INCLUDEDIR}/gambol)
  foreach(layer IN LISTS ARGN)
    set_property(TARGET gambol_${layer} PROPERTY EXPORT_NAME ${layer})
    install(TARGETS gambol_${layer} EXPORT ${name}
      INCLUDES DESTINATION ${headers})
    install(DIRECTORY src/${layer} DESTINATION ${headers}
      FILES_MATCHING PATTERN *.h)
  endforeach()
  install(EXPORT ${name} NAMESPACE gambol:: DESTINATION ${package_folder})
endfunction()

get_property(runtime_layers GLOBAL PROPERTY GAMBOL_LAYERS)
gambol_install_layers(runtime ${runtime_layers})
set_property(TARGET gambol_capi PROPERTY EXPORT_NAME runtime)

write_basic_package_version_file(gambol-config-version.cmake
  COMPATIBILITY SameMinorVersion)
install(FILES cmake/gambol-config.cmake
  ${PROJECT_BINARY_DIR}/gambol-config-version.cmake
  DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)
