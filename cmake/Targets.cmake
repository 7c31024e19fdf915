# What every target of this project has in common.

function(kata_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
endfunction()

# kata_add_unit_tests(NAME LIBRARY SOURCE...) adds NAME_test, under the ctest label `unit`.
function(kata_add_unit_tests name library)
  if(NOT KATA_BUILD_TESTS)
    return()
  endif()
  add_executable(${name}_test ${ARGN})
  kata_configure_target(${name}_test)
  # Tests run once, so optimising them would only slow the build.
  target_compile_options(${name}_test PRIVATE -O0)
  target_link_libraries(${name}_test PRIVATE ${library} GTest::gmock_main rapidcheck_gtest)
  add_test(NAME unit.${name} COMMAND ${name}_test)
  set_tests_properties(unit.${name} PROPERTIES LABELS unit TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()
