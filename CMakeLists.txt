cmake_minimum_required(VERSION 3.22)
project(
  NQueensKata
  VERSION 1.0.0
  DESCRIPTION "Practise and grade N-Queens in C++"
  LANGUAGES CXX)

option(KATA_GRADE_KATAS "Grade the references and your solutions in ctest" ${PROJECT_IS_TOP_LEVEL})
option(KATA_BUILD_COMMAND "Build the kata command" OFF)
option(KATA_BUILD_CLASS_TOOLS "Also build kata grade and its companions" OFF)
option(KATA_BUILD_TESTS "Build this project's own unit tests and benchmarks" OFF)

include(cmake/Targets.cmake)
include(cmake/Sanitizers.cmake)
include(cmake/Dependencies.cmake)
enable_testing()

add_subdirectory(reference)
add_subdirectory(properties)
add_subdirectory(tests/suites)
add_subdirectory(src/support)
add_subdirectory(src/intake)
if(KATA_BUILD_COMMAND)
  add_subdirectory(reference/counter)
  add_subdirectory(src)
  if(KATA_BUILD_TESTS)
    add_subdirectory(tests/benchmarks)
  endif()
endif()
