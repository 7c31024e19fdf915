# This project's own unit tests. They run once, so all here is for a short build.

# kata_add_unit_tests(NAME LIBRARY SOURCE...) adds NAME_test, under the ctest label `unit`.
function(kata_add_unit_tests name library)
  if(NOT KATA_BUILD_TESTS)
    return()
  endif()
  add_executable(${name}_test ${ARGN})
  kata_configure_test(${name}_test)
  target_link_libraries(${name}_test PRIVATE ${library})
  if(KATA_BUILD_COMMAND)
    target_link_libraries(${name}_test PRIVATE kata_system) # For scratch folders.
  endif()
  target_precompile_headers(${name}_test REUSE_FROM kata_test_headers)
  if(KATA_MOLD_WORKS)
    target_link_options(${name}_test PRIVATE -fuse-ld=mold)
  endif()
  set_property(GLOBAL APPEND PROPERTY KATA_JOINABLE_TARGETS ${name}_test) # See QuickBuild.cmake.
  add_test(NAME unit.${name} COMMAND ${name}_test)
  set_tests_properties(unit.${name} PROPERTIES LABELS unit TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

function(kata_configure_test target)
  kata_configure_target(${target})
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE GTest::gmock_main rapidcheck_gtest Threads::Threads)
endfunction()

if(KATA_BUILD_TESTS)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold KATA_MOLD_WORKS)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
  add_library(kata_test_headers OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
  kata_configure_test(kata_test_headers)
  # Not RapidCheck: its templates would be instantiated again in every test, used or not.
  target_precompile_headers(kata_test_headers PRIVATE <chrono> <filesystem> <gmock/gmock.h>)
endif()
