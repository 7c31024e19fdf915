kata_add_module(
  SOURCES arithmetic.cpp scheme.cpp
  USES kata_request kata_settings
  TESTS arithmetic_test.cpp)
