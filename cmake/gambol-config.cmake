# find_package(gambol) gives gambol::runtime, which needs nothing else, and the
# program gambol::gambol. COMPONENTS pipeline adds gambol::job, the commands as
# library calls, which needs the libraries that the program was built with.
include(${CMAKE_CURRENT_LIST_DIR}/runtime.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/program.cmake OPTIONAL)

foreach(component IN LISTS gambol_FIND_COMPONENTS)
  if(component STREQUAL pipeline AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/pipeline.cmake)
    if(NOT TARGET gambol::job)
      include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
      include(${CMAKE_CURRENT_LIST_DIR}/pipeline.cmake)
    endif()
  elseif(gambol_FIND_REQUIRED_${component} AND NOT component STREQUAL runtime)
    set(gambol_FOUND FALSE)
    set(gambol_NOT_FOUND_MESSAGE "This gambol has no component ${component}.")
  endif()
endforeach()
