# Never built. It puts into compile_commands.json the files that are otherwise compiled only as
# copies or at run time, so that an editor and clang-tidy know their flags.
kata_glob(sources "${PROJECT_SOURCE_DIR}" katas/*/*.cpp src/checker/harness/*.cpp
          src/model/handout/stand_ins/*.cpp src/learner/solve/withheld.cpp examples/*.cpp
          examples/*/*.cpp)
add_library(kata_for_editors OBJECT EXCLUDE_FROM_ALL ${sources})
kata_configure_target(kata_for_editors)
target_link_libraries(kata_for_editors PRIVATE kata_suites)
target_include_directories(kata_for_editors PRIVATE src/learner)
set_target_properties(kata_for_editors PROPERTIES UNITY_BUILD OFF) # They define the same names.

kata_glob(solutions "${PROJECT_SOURCE_DIR}" katas/*/solution.cpp)
if(MSVC)
  set(as_on_a_judge_site "/FI${PROJECT_SOURCE_DIR}/editors/judge_site.hpp" "/I${KATA_OTHER_SYSTEMS}")
else()
  set(as_on_a_judge_site "-include${PROJECT_SOURCE_DIR}/editors/judge_site.hpp"
                         "-idirafter${KATA_OTHER_SYSTEMS}" -Wno-sign-compare -Wno-unused-parameter)
endif()
set_property(SOURCE ${solutions} PROPERTY COMPILE_OPTIONS ${as_on_a_judge_site} ${KATA_HARNESS_INCLUDES})
