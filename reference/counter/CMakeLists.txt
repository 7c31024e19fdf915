add_library(nqueens_counter STATIC EXCLUDE_FROM_ALL batched_search.cpp border.cpp counter.cpp
                                   sweep.cpp sweep_avx2.cpp symmetric.cpp)
add_library(nqueens::counter ALIAS nqueens_counter)
kata_configure_target(nqueens_counter)
target_include_directories(nqueens_counter
                           PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(nqueens_counter PUBLIC nqueens_reference PRIVATE Threads::Threads)
# Speed is its purpose, whatever the build type.
target_compile_options(nqueens_counter PRIVATE ${KATA_OPTIMISED})

kata_add_unit_tests(counter nqueens_counter counter_test.cpp)
