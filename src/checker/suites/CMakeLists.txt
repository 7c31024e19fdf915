# Objects, because a linker drops from an archive the tests that nothing calls.
add_library(kata_suite_objects OBJECT EXCLUDE_FROM_ALL graded.cpp)
kata_configure_target(kata_suite_objects)
target_link_libraries(kata_suite_objects PUBLIC kata_entry_points kata_harness nqueens_suite_objects)

add_library(kata_suites INTERFACE)
target_link_libraries(kata_suites INTERFACE kata_suite_objects $<TARGET_OBJECTS:kata_suite_objects>)

# The other problems' suites are apart, so that a first verdict does not wait for them. They are
# one file to the compiler, which instantiates RapidCheck's templates once.
kata_glob(suites "${CMAKE_CURRENT_SOURCE_DIR}" *_suite.cpp)
add_library(kata_problem_suites OBJECT EXCLUDE_FROM_ALL lists.cpp ${suites})
kata_configure_target(kata_problem_suites)
target_link_libraries(kata_problem_suites PUBLIC kata_suite_objects)
target_compile_options(kata_problem_suites PRIVATE ${KATA_UNOPTIMISED})
set_target_properties(kata_problem_suites PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
