add_library(nqueens_suite_objects OBJECT search_suites.cpp advisory.cpp suites.cpp)
kata_configure_target(nqueens_suite_objects)
target_include_directories(nqueens_suite_objects
                           PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(nqueens_suite_objects PUBLIC nqueens_generators)
target_compile_options(nqueens_suite_objects PRIVATE ${KATA_UNOPTIMISED})

# Every suite and property, for a program with a main() of its own.
add_library(nqueens_suites INTERFACE)
target_link_libraries(
  nqueens_suites INTERFACE nqueens_suite_objects $<TARGET_OBJECTS:nqueens_properties>
                           $<TARGET_OBJECTS:nqueens_suite_objects>)
add_dependencies(nqueens_suites nqueens_properties) # Make cannot infer it from the objects.

# The same with a main(): link it to a definition of nqueens::subject(), and run.
add_library(nqueens_main STATIC EXCLUDE_FROM_ALL main.cpp)
kata_configure_target(nqueens_main)
target_link_libraries(nqueens_main PUBLIC nqueens_suites)
add_library(nqueens::main ALIAS nqueens_main)
add_library(nqueens::suites ALIAS nqueens_suites)
