# The quick build without a build type, as the launcher and the tests have it. What a first verdict
# needs is joined across modules, so private names must differ between all the files of a group.
include(ProcessorCount)

# kata_move_sources(FROM TO [SOURCE]) has TO compile that source of FROM, or else all of them.
function(kata_move_sources from to)
  kata_sources_of(${from} staying)
  set(moving ${staying})
  if(ARGN)
    set(moving "${PROJECT_SOURCE_DIR}/${ARGN}")
  endif()
  list(REMOVE_ITEM staying ${moving})
  # A target must have a source, but not one that is compiled.
  list(APPEND staying "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  set_target_properties(${from} PROPERTIES SOURCES "${staying}" LINKER_LANGUAGE CXX)
  target_sources(${to} PRIVATE ${moving})
  target_include_directories(${to} PRIVATE "$<TARGET_PROPERTY:${from},INCLUDE_DIRECTORIES>")
endfunction()

# kata_join(GROUP MODULE...) leaves each module an empty library that stands for the group.
function(kata_join group)
  add_library(${group} STATIC EXCLUDE_FROM_ALL)
  kata_configure_target(${group})
  kata_use_common_headers(${group})
  list(TRANSFORM ARGN PREPEND kata_)
  foreach(module IN LISTS ARGN)
    kata_move_sources(${module} ${group})
    set(definitions "$<TARGET_PROPERTY:${module},COMPILE_DEFINITIONS>")
    target_compile_definitions(${group} PRIVATE "$<FILTER:${definitions},EXCLUDE,^KATA_MODULE_DIR>")
    target_link_libraries(${group} PRIVATE ${module})
    target_link_libraries(${module} INTERFACE ${group})
  endforeach()

  # One piece is the least work, but it keeps only one core busy, and the rest of the build another.
  ProcessorCount(cores)
  get_target_property(sources ${group} SOURCES)
  list(LENGTH sources files)
  math(EXPR pieces "${cores} / 2")
  set(batch 0)
  if(pieces GREATER 1)
    math(EXPR batch "${files} / ${pieces} + 1")
  endif()
  set_target_properties(${group} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${batch})
endfunction()

# What a check spends its time in goes with the oracle, which is optimised in every build.
kata_move_sources(nqueens_generators nqueens_reference properties/faults.cpp)
kata_move_sources(kata_text nqueens_reference src/base/text/text.cpp)
kata_move_sources(kata_diagnosis nqueens_reference src/checker/diagnosis/faulty_searches.cpp)
set(instances "${PROJECT_SOURCE_DIR}/src/base/instances/instances")
target_sources(nqueens_reference PRIVATE "${instances}.cpp")
target_precompile_headers(kata_common_headers PRIVATE "${instances}.hpp")

kata_move_sources(nqueens_suite_objects nqueens_properties)
foreach(target nqueens_generators nqueens_properties kata_suite_objects)
  kata_use_common_headers(${target})
endforeach()

# Where only the judges link the suites, they may as well be compiled with the judge.
if(NOT KATA_BUILD_TESTS AND NOT KATA_GRADE_KATAS AND NOT KATA_SOLUTION)
  foreach(target nqueens_generators kata_suite_objects kata_judge)
    kata_move_sources(${target} nqueens_properties)
  endforeach()
endif()

# The kit is made early, beside the rest.
kata_join(kata_for_the_kit files system entry_points kit)
kata_join(kata_for_a_check encoding terminal command_line settings katas report request intake compile
          shapes supervise reading technique syntax diagnosis course practice)
