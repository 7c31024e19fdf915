kata_add_module(
  SOURCES command.cpp
  USES kata_practice kata_rubric)
