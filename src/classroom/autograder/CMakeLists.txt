kata_add_module(
  SOURCES job.cpp package.cpp
  USES kata_grade kata_handout)
