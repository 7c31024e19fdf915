# What every target of this project has in common.

# Visual C++ spells its options otherwise. It is left to optimise as the build type says.
if(MSVC)
  set(KATA_COMMON_FLAGS /W3 /wd4244 /wd4267 /utf-8 /bigobj /Zc:preprocessor)
else()
  set(KATA_COMMON_FLAGS -Wall -Wextra -Wno-missing-field-initializers)
  set(KATA_UNOPTIMISED -O0)
  set(KATA_OPTIMISED -O2)
  if(WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND KATA_COMMON_FLAGS -Wa,-mbig-obj) # RapidCheck's templates make many sections.
  endif()
endif()

function(kata_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE ${KATA_COMMON_FLAGS})
endfunction()
