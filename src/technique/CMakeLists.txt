kata_add_module(
  technique
  SOURCES classify.cpp evidence.cpp flow.cpp loops.cpp measure.cpp requirement.cpp trees.cpp
  USES kata_run nqueens_reference)
