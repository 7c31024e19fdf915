kata_add_module(
  SOURCES command_line.cpp
  USES kata_terminal CLI11::CLI11)
target_compile_definitions(kata_command_line PRIVATE KATA_VERSION="${PROJECT_VERSION}")
if(CMAKE_BUILD_TYPE) # Optimising CLI11 takes long, and gains nothing.
  set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0
                                                          SKIP_PRECOMPILE_HEADERS ON)
endif()
