kata_add_module(
  solve
  SOURCES command.cpp progress.cpp
  USES nqueens::counter
  TESTS progress_test.cpp)
