kata_add_module(
  SOURCES command.cpp one_file.cpp
  USES kata_practice
  TESTS one_file_test.cpp)
