kata_add_module(
  practice
  SOURCES advice.cpp check.cpp console.cpp hint.cpp hints.cpp list.cpp overview.cpp reset.cpp
          start.cpp target.cpp
  USES kata_cli kata_judge_client kata_progress)
