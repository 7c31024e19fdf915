# cmake -P ChooseCandidate.cmake -- PROGRAM FLAG...
# Of the candidates that kata-prepare has left in the current folder, makes the first that this
# command compiles unit.cpp, or else the last, whose errors the build then shows.
math(EXPR last_argument "${CMAKE_ARGC} - 1")
foreach(at RANGE 4 ${last_argument})
  list(APPEND command "${CMAKE_ARGV${at}}")
endforeach()

set(number 1)
while(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/candidate-${number}.cpp")
  if(NOT status STREQUAL "0")
    file(RENAME candidate-${number}.cpp unit.cpp)
    execute_process(COMMAND ${command} unit.cpp RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  endif()
  file(REMOVE candidate-${number}.cpp)
  math(EXPR number "${number} + 1")
endwhile()
