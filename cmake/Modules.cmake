# A module is a folder src/WING/NAME and the library kata_NAME. It can include "OTHER/header.hpp"
# only from its own wing, and from the wings of the modules that it uses.

# kata_add_module([PLAIN] SOURCES ... [USES ...] [TESTS ...])
# A PLAIN module serves plain CMake too, so it uses no library. KATA_MODULE_DIR is the folder's path
# below data_dir(), for the files that a module reads at run time.
function(kata_add_module)
  cmake_parse_arguments(PARSE_ARGV 0 module "PLAIN" "" "SOURCES;USES;TESTS")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH wing)
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  add_library(kata_${name} STATIC EXCLUDE_FROM_ALL ${module_SOURCES})
  kata_configure_target(kata_${name})
  target_include_directories(kata_${name} PUBLIC "${wing}")
  target_compile_definitions(kata_${name} PRIVATE KATA_MODULE_DIR="${folder}")
  target_link_libraries(kata_${name} PUBLIC ${module_USES})
  if(NOT module_PLAIN)
    target_link_libraries(kata_${name} PUBLIC kata_system fmt::fmt)
  endif()
  kata_use_common_headers(kata_${name})
  set_property(GLOBAL APPEND PROPERTY KATA_JOINABLE_TARGETS kata_${name}) # See QuickBuild.cmake.
  if(module_TESTS)
    kata_add_unit_tests(${name} kata_${name} ${module_TESTS})
  endif()
endfunction()

# Precompiled once for all modules, which halves the wait for a first verdict.
function(kata_use_common_headers target)
  if(KATA_BUILD_COMMAND)
    target_link_libraries(${target} PRIVATE fmt::fmt Threads::Threads nqueens::reference)
    target_precompile_headers(${target} REUSE_FROM kata_common_headers)
  endif()
endfunction()

if(KATA_BUILD_COMMAND)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
  add_library(kata_common_headers OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
  kata_configure_target(kata_common_headers)
  target_link_libraries(kata_common_headers PRIVATE fmt::fmt Threads::Threads)
  target_precompile_headers(
    kata_common_headers PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <optional>
    <set> <string> <vector> <fmt/format.h>)
endif()
