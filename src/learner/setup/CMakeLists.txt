kata_add_module(
  SOURCES completion.cpp doctor.cpp init.cpp
  USES kata_command_line kata_compile kata_confinement kata_handout kata_rubric)
