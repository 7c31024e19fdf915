# For the launcher, whose user is waiting for a first verdict. Each library on the way to it is
# compiled as one file, so that its templates are instantiated once, and only what a check spends
# its time in is optimised.
foreach(target nqueens_reference nqueens_generators nqueens_properties nqueens_suite_objects
               kata_basics kata_support kata_intake kata_compile kata_run kata_technique
               kata_diagnosis kata_judge kata_judge_client kata_catalog kata_report
               kata_practice kata_progress kata_watch kata_bench kata_quiz kata_interview)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endforeach()
foreach(target nqueens_generators kata_diagnosis kata_technique)
  target_compile_options(${target} PRIVATE -O1)
  set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON) # Made without -O1.
endforeach()
