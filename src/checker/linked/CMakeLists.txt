# The plain CMake path: a solution linked straight to the suites (cmake/GradeSolution.cmake).
kata_add_module(
  PLAIN
  SOURCES prepare.cpp
  USES kata_intake)

add_library(kata_linked_subject OBJECT EXCLUDE_FROM_ALL subject.cpp time_limit.cpp)
kata_configure_target(kata_linked_subject)
target_link_libraries(kata_linked_subject PUBLIC kata_shapes kata_suites Threads::Threads)
