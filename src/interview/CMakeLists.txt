kata_add_module(
  interview
  SOURCES coding.cpp command.cpp debrief.cpp interviewer.cpp sitting.cpp
  USES kata_quiz)
