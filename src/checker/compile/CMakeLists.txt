kata_add_module(
  SOURCES compile_error.cpp compiler.cpp kit.cpp library.cpp program.cpp retry.cpp source_lines.cpp
          symbols.cpp
  USES kata_harness kata_intake kata_katas kata_report
  TESTS compile_error_test.cpp retry_test.cpp)
list(JOIN KATA_SANITIZER_FLAGS " " sanitizer_flags)
target_compile_definitions(kata_compile PUBLIC KATA_SANITIZER_FLAGS="${sanitizer_flags}")
target_compile_definitions(kata_compile PRIVATE KATA_RAPIDCHECK_HEADERS="${KATA_RAPIDCHECK_HEADERS}"
                                                KATA_RAPIDCHECK_LIBRARY="$<TARGET_FILE:rapidcheck>")
