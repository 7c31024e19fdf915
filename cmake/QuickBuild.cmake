# For whoever waits for the build. Most of it would go on instantiating the same templates again and
# again, so each library is compiled as one file.

function(kata_sources_of target variable)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(names ${target} SOURCES)
  set(sources "")
  foreach(name IN LISTS names)
    cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${folder}" NORMALIZE)
    list(APPEND sources "${name}")
  endforeach()
  set(${variable} "${sources}" PARENT_SCOPE)
endfunction()

# An editor knows a file's flags from compile_commands.json, which would list only the joined files.
# So each target gets a twin that is never built.
function(kata_list_for_editors target)
  kata_sources_of(${target} sources)
  set(twin ${target}_for_editors)
  add_library(${twin} OBJECT EXCLUDE_FROM_ALL ${sources})
  kata_configure_target(${twin})
  target_include_directories(${twin} PRIVATE "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  target_compile_definitions(${twin} PRIVATE "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  set_target_properties(${twin} PROPERTIES UNITY_BUILD OFF)
endfunction()

get_property(joinable GLOBAL PROPERTY KATA_JOINABLE_TARGETS)
foreach(target IN LISTS joinable ITEMS nqueens_reference nqueens_generators nqueens_properties
                                       nqueens_suite_objects)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(CMAKE_EXPORT_COMPILE_COMMANDS)
    kata_list_for_editors(${target})
  endif()
endforeach()

if(KATA_BUILD_COMMAND AND NOT CMAKE_BUILD_TYPE)
  include(cmake/FirstVerdict.cmake)
endif()
