kata_add_module(
  SOURCES debug.cpp hint.cpp hints.cpp solution.cpp
  USES kata_practice)
