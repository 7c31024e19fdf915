kata_add_module(
  SOURCES compile_error.cpp library.cpp program.cpp retry.cpp source_lines.cpp symbols.cpp
  USES kata_intake kata_katas kata_kit kata_report
  TESTS compile_error_test.cpp retry_test.cpp)
