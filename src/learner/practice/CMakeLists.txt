kata_add_module(
  SOURCES advice.cpp check.cpp list.cpp overview.cpp plan.cpp reset.cpp start.cpp statement.cpp
          target.cpp
  USES kata_command_line kata_compile kata_course kata_request nqueens::reference)
