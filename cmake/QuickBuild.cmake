# For whoever waits for the build. Each library is compiled as one file, so that its templates are
# instantiated once, and what a check spends its time in is optimised even where nothing else is.

# An editor knows a file's flags from compile_commands.json, which would list only the joined files.
# So each target gets a twin that is never built.
function(kata_list_for_editors target)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  set(twin ${target}_for_editors)
  add_library(${twin} OBJECT EXCLUDE_FROM_ALL)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
    target_sources(${twin} PRIVATE "${source}")
  endforeach()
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
foreach(target kata_reading kata_technique)
  target_compile_options(${target} PRIVATE -O1)
  set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON) # Made without -O1.
endforeach()
set_source_files_properties(
  src/checker/diagnosis/faulty_searches.cpp TARGET_DIRECTORY kata_diagnosis
  PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
