# Libraries that practising needs: the installed one where there is one, otherwise a pinned download.
include(FetchContent)

# Downloads a library, and sets FOLDER_VARIABLE to its sources. Its SOURCE_SUBDIR does not exist, so
# nothing is added to the build: before CMake 3.28, FetchContent cannot keep a library's own programs
# and install rules out of ours.
function(kata_fetch folder_variable package repository revision)
  message(STATUS "${package} is not installed: fetching ${revision}")
  FetchContent_Declare(
    ${package}
    GIT_REPOSITORY https://github.com/${repository}.git
    GIT_TAG ${revision}
    GIT_SUBMODULES "" # They serve only the library's own tests.
    SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${package})
  FetchContent_GetProperties(${package} SOURCE_DIR folder)
  set(${folder_variable} "${folder}" PARENT_SCOPE)
endfunction()

macro(kata_require package repository revision)
  find_package(${package} CONFIG QUIET)
  FetchContent_GetProperties(${package} POPULATED parent_has_fetched_it)
  if(NOT ${package}_FOUND AND NOT parent_has_fetched_it)
    kata_fetch(fetched ${package} ${repository} ${revision})
    add_subdirectory("${fetched}" "${PROJECT_BINARY_DIR}/fetched/${package}" EXCLUDE_FROM_ALL)
  endif()
endmacro()

set(CMAKE_POLICY_VERSION_MINIMUM 3.10) # CMake 4 objects to the older minimums that these declare.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # Lets a plain variable set a library's option.
set(RC_ENABLE_GTEST ON)
set(gtest_force_shared_crt ON) # As Visual C++ builds everything else.

find_package(Threads REQUIRED)
if(NOT TARGET GTest::gtest)
  kata_require(GTest google/googletest release-1.12.1)
endif()
if(NOT TARGET rapidcheck_gtest)
  kata_require(rapidcheck emil-e/rapidcheck ff6af6fc683159deb51c543b065eba14dfcf329b)
endif()

if(KATA_BUILD_COMMAND)
  kata_require(CLI11 CLIUtils/CLI11 v2.1.2)
  kata_require(fmt fmtlib/fmt 9.1.0)
  kata_require(nlohmann_json nlohmann/json v3.11.2)
  kata_require(tomlplusplus marzer/tomlplusplus v3.3.0)
endif()
