kata_add_module(
  cli
  SOURCES command_line.cpp
  USES CLI11::CLI11)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0
  COMPILE_DEFINITIONS KATA_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

add_executable(kata main.cpp)
kata_configure_target(kata)
set_target_properties(kata PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${KATA_BIN_DIR}")
target_link_libraries(kata PRIVATE kata_bench kata_cli kata_interview kata_practice kata_replay kata_watch kata_solve)
