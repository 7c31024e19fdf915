kata_add_module(
  SOURCES calendar.cpp course.cpp plan.cpp progress.cpp solutions.cpp store.cpp
  USES kata_intake kata_katas kata_report nlohmann_json::nlohmann_json
  TESTS plan_test.cpp)
