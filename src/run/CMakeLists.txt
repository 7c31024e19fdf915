kata_add_module(
  run
  SOURCES solver.cpp usage.cpp
  USES kata_compile)
