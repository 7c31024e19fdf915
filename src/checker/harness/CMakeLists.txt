# Compiled at run time (README.md), so the target only says where the sources are. It also needs
# values.hpp, which the entry points' records share.
file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
get_target_property(values_dir kata_entry_points SOURCE_DIR)
file(RELATIVE_PATH values "${PROJECT_SOURCE_DIR}" "${values_dir}/values.hpp")
set(KATA_HARNESS_INCLUDES "-I${CMAKE_CURRENT_SOURCE_DIR}" "-I${values_dir}" CACHE INTERNAL "")
set(KATA_OTHER_SYSTEMS "${CMAKE_CURRENT_SOURCE_DIR}/other_systems" CACHE INTERNAL "")

get_target_property(folders rapidcheck INTERFACE_INCLUDE_DIRECTORIES)
list(GET folders 0 first)
string(REGEX REPLACE "^\\$<BUILD_INTERFACE:(.*)>$" "\\1" first "${first}")
set(KATA_RAPIDCHECK_HEADERS "${first}" CACHE INTERNAL "")

add_library(kata_harness INTERFACE)
target_include_directories(kata_harness INTERFACE .. "${values_dir}")
target_compile_definitions(kata_harness INTERFACE KATA_HARNESS_DIR="${folder}"
                                                  KATA_VALUES_HEADER="${values}")
