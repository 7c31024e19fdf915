kata_add_module(
  SOURCES calendar.cpp course.cpp plan.cpp progress.cpp solutions.cpp store.cpp
  USES kata_intake kata_katas kata_report nlohmann_json::nlohmann_json
  TESTS plan_test.cpp)
# The file is small, and optimising the JSON library would only delay the first verdict.
set_source_files_properties(progress.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
