add_library(kata_support STATIC files.cpp interrupt.cpp locations.cpp process.cpp terminal.cpp
                                text.cpp)
kata_configure_target(kata_support)
target_include_directories(kata_support PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(kata_support PUBLIC fmt::fmt Threads::Threads)
# Shared by every module, which halves the wait for a first verdict.
target_precompile_headers(
  kata_support PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <optional> <set>
  <string> <vector> <fmt/format.h>)

kata_add_unit_tests(support kata_support support_test.cpp)
