# Six wings, each using only those before it; learner and classroom never use each other.
# docs/architecture.md has the picture.
include("${PROJECT_SOURCE_DIR}/cmake/Modules.cmake")

function(kata_add_wing wing)
  foreach(module IN LISTS ARGN)
    add_subdirectory(${wing}/${module})
  endforeach()
endfunction()

# What plain CMake needs too. It is standard C++, for any system.
kata_add_wing(base text encoding files)
kata_add_wing(model entry_points)
kata_add_wing(checker harness intake shapes suites linked)

if(KATA_BUILD_COMMAND)
  kata_add_wing(base system terminal command_line settings confinement)
  kata_add_wing(model katas report request rubric handout)
  kata_add_wing(checker kit compile supervise reading technique syntax diagnosis judge edits repair)
  kata_add_wing(learner course practice help run watch bench replay why mark quiz interview export
                solve setup)
endif()

if(KATA_BUILD_COMMAND AND KATA_BUILD_CLASS_TOOLS)
  include("${PROJECT_SOURCE_DIR}/cmake/ClassDependencies.cmake")
  kata_add_wing(classroom sandbox sheets submissions marking outputs grade autograder)
endif()

add_subdirectory(programs)
