kata_add_module(
  marking
  SOURCES marks.cpp overrides.cpp rubric.cpp settings.cpp
  USES kata_judge_client kata_submissions tomlplusplus::tomlplusplus)
