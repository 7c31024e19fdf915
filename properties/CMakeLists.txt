# What a programmer needs to write properties of their own: board checks and generators.
add_library(nqueens_generators STATIC faults.cpp generators.cpp verdicts.cpp)
add_library(nqueens::generators ALIAS nqueens_generators)
kata_configure_target(nqueens_generators)
target_include_directories(nqueens_generators
                           PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(nqueens_generators PUBLIC nqueens_reference rapidcheck rapidcheck_gtest
                                                GTest::gtest)

# An object library, because a linker drops from an archive the tests that nothing calls.
add_library(nqueens_properties OBJECT answers.cpp search_properties.cpp warmup_properties.cpp)
kata_configure_target(nqueens_properties)
target_link_libraries(nqueens_properties PUBLIC nqueens_generators)
# Nearly all templates: optimising them costs far more than running them ever does.
target_compile_options(nqueens_generators PRIVATE ${KATA_UNOPTIMISED})
target_compile_options(nqueens_properties PRIVATE ${KATA_UNOPTIMISED})
set_source_files_properties(faults.cpp PROPERTIES COMPILE_OPTIONS "${KATA_OPTIMISED}")

kata_add_unit_tests(generators nqueens_generators generators_test.cpp)
