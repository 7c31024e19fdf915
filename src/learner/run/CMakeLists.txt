kata_add_module(
  SOURCES command.cpp input.cpp values_json.cpp view.cpp
  USES kata_practice nlohmann_json::nlohmann_json
  TESTS input_test.cpp)
