kata_add_module(
  SOURCES bundle.cpp feedback.cpp grades_csv.cpp html.cpp junit.cpp overview.cpp page.cpp
          platform_results.cpp record.cpp results.cpp results_json.cpp sources.cpp template.cpp
  USES kata_marking class::archive class::mustache class::utf8proc nlohmann_json::nlohmann_json
  TESTS html_test.cpp)
