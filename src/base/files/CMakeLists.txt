kata_add_module(
  PLAIN
  SOURCES files.cpp
  TESTS files_test.cpp)
