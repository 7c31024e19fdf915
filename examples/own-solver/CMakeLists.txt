cmake_minimum_required(VERSION 3.22)
project(OwnSolver LANGUAGES CXX)

# Either way gives the same targets; your project needs only one.
set(KATA_GIT_URL "" CACHE STRING "Fetch the katas from here instead of finding them installed")
if(KATA_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(NQueensKata GIT_REPOSITORY "${KATA_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(NQueensKata)
else()
  find_package(NQueensKata 1.0 REQUIRED)
endif()

add_library(solver solver.cpp)
target_compile_features(solver PUBLIC cxx_std_17)

add_executable(solver_test solver_test.cpp)
target_link_libraries(solver_test PRIVATE solver nqueens::main)

enable_testing()
add_test(NAME solver COMMAND solver_test)
