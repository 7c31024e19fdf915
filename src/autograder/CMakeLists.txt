kata_add_module(
  autograder
  SOURCES bundle.cpp job.cpp package.cpp
  USES kata_grade class::archive)
