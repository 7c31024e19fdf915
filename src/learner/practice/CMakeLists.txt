kata_add_module(
  SOURCES advice.cpp check.cpp debug.cpp hint.cpp hints.cpp list.cpp overview.cpp plan.cpp
          reset.cpp solution.cpp start.cpp statement.cpp target.cpp
  USES kata_command_line kata_compile kata_course kata_request nqueens::reference)
