# Links a learner's file to the shared suites and properties, and makes that a test.
include(cmake/PrecompiledAdapter.cmake)
include(cmake/SanitizerProbe.cmake)

# A solution can end the process with status 0, but will not print this by accident.
string(RANDOM LENGTH 12 random_word)
set(KATA_PROOF "All-passed-${random_word}" CACHE INTERNAL "What a graded program prints last")

# A solution is never optimised, whatever the build type, because an optimiser may delete an endless
# loop. Its shared library hides the learner's names, `main` too.
if(MSVC)
  set(KATA_SOLUTION_FLAGS /std:c++20 /w /Od /EHsc /UNDEBUG /utf-8 /bigobj /Zc:preprocessor)
  set(KATA_SYNTAX_ONLY /Zs)
  set(search_last /I)
else()
  set(KATA_SOLUTION_FLAGS -std=gnu++20 -w -D_GLIBCXX_ASSERTIONS -O0 -g -UNDEBUG ${KATA_COMMON_FLAGS}
                          -fPIC -fvisibility=hidden -fvisibility-inlines-hidden)
  set(KATA_SYNTAX_ONLY -fsyntax-only)
  set(search_last -idirafter)
endif()
list(APPEND KATA_SOLUTION_FLAGS -DNQUEENS_KATA_IS_THE_LIBRARY ${KATA_HARNESS_INCLUDES}
     "${search_last}${KATA_RAPIDCHECK_HEADERS}" "${search_last}${KATA_OTHER_SYSTEMS}")
if(KATA_SANITIZE AND KATA_SANITIZERS_WORK)
  list(APPEND KATA_SOLUTION_FLAGS ${KATA_SANITIZER_FLAGS})
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  kata_precompile_adapter(${KATA_SOLUTION_FLAGS})
  list(PREPEND KATA_SOLUTION_FLAGS "-I${KATA_PRECOMPILED_DIR}")
  set(KATA_CONTAINERS kata_containers)
endif()

# kata_grade_solution(NAME FILE ENTRY LABELS label... [MAY_BE_STUB])
# adds the program and the test NAME. With MAY_BE_STUB, a stub is skipped instead of failed.
function(kata_grade_solution name file entry)
  cmake_parse_arguments(PARSE_ARGV 3 graded "MAY_BE_STUB" "" "LABELS")
  set(folder "${PROJECT_BINARY_DIR}/solutions/${name}")
  separate_arguments(own_flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
  # Rewritten only when it changes, so that choosing another file prepares it again.
  file(CONFIGURE OUTPUT "${folder}/choice.txt" CONTENT "@entry@\n@file@\n@folder@\n" @ONLY)
  add_custom_command(
    OUTPUT "${folder}/unit.cpp"
    COMMAND kata-prepare
    COMMAND "${CMAKE_COMMAND}" -P "${PROJECT_SOURCE_DIR}/cmake/ChooseCandidate.cmake" --
            "${CMAKE_CXX_COMPILER}" ${own_flags} ${KATA_SOLUTION_FLAGS} ${KATA_SYNTAX_ONLY}
    WORKING_DIRECTORY "${folder}"
    DEPENDS kata-prepare ${KATA_CONTAINERS} "${file}" "${folder}/choice.txt"
    DEPFILE "${folder}/unit.d"
    COMMENT "Preparing ${file}"
    VERBATIM)

  add_library(${name}_code SHARED "${folder}/unit.cpp")
  target_compile_options(${name}_code PRIVATE ${KATA_SOLUTION_FLAGS})
  target_link_libraries(${name}_code PRIVATE ${KATA_CONTAINERS})
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${name}_code kata_linked_subject nqueens_main)
  if(NOT entry MATCHES "NQueens$|^warmup$") # These do not wait for the other suites.
    target_link_libraries(${name} PRIVATE kata_problem_suites)
    # For `properties`. On Linux, a library finds RapidCheck's code in the program.
    if(WIN32 OR APPLE)
      target_link_libraries(${name}_code PRIVATE rapidcheck)
    endif()
  endif()
  if(KATA_SANITIZE AND KATA_SANITIZERS_WORK)
    target_link_options(${name}_code PUBLIC ${KATA_SANITIZER_FLAGS})
    target_link_options(${name} PRIVATE ${KATA_FIXED_ADDRESS})
  endif()

  add_test(NAME ${name} COMMAND ${name} --proof=${KATA_PROOF})
  set_tests_properties(${name} PROPERTIES LABELS "${graded_LABELS}" TIMEOUT 120
                                          PASS_REGULAR_EXPRESSION "${KATA_PROOF}")
  if(graded_MAY_BE_STUB)
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  endif()
endfunction()
