add_executable(kata-prepare EXCLUDE_FROM_ALL kata_prepare.cpp)
kata_configure_target(kata-prepare)
target_link_libraries(kata-prepare PRIVATE kata_linked)
if(NOT KATA_BUILD_COMMAND)
  return()
endif()

# The build tree has the shape of an installation (bin, libexec/kata, share/kata), so the
# programs find each other and their data in the same way in both.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share" "${PROJECT_BINARY_DIR}/completion")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/share/kata" SYMBOLIC)

# kata_add_program(NAME FOLDER LIBRARY...)
function(kata_add_program name folder)
  string(REGEX REPLACE "-more$" "" stem ${name})
  string(REPLACE "-" "_" stem ${stem})
  add_executable(${name} ${stem}.cpp)
  kata_configure_target(${name})
  kata_use_common_headers(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

kata_add_program(kata-judge libexec/kata kata_judge nqueens_suites)
kata_add_program(kata-judge-more libexec/kata kata_judge kata_problem_suites nqueens_suites)
kata_add_program(kata-repair libexec/kata kata_repair kata_problem_suites nqueens_suites)
add_dependencies(kata-repair kata-judge kata-judge-more)

kata_add_program(kata-quick bin kata_practice)
set_target_properties(kata-quick PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(kata-quick-with-kit)
add_dependencies(kata-quick-with-kit kit kata-judge kata-quick)

kata_add_program(kata bin kata_bench kata_export kata_interview kata_mark kata_replay kata_setup kata_solve
                 kata_watch kata_why)
# It describes the class tools' commands in its help, but links none of their code.
target_include_directories(kata PRIVATE ../classroom)
add_dependencies(kata kata-repair)
add_custom_command(TARGET kata POST_BUILD COMMAND kata completion > completion/kata
                   WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")

if(KATA_BUILD_CLASS_TOOLS)
  kata_add_program(kata-confine libexec/kata kata_sandbox)
  kata_add_program(kata-class libexec/kata kata_autograder)
  add_dependencies(kata-class kata-confine kata-repair)
  # One target for both, because Make counts to 100% for each that it is given.
  add_custom_target(kata-with-class-tools)
  add_dependencies(kata-with-class-tools kata kata-class)
endif()
