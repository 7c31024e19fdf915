kata_add_module(
  SOURCES checking.cpp control.cpp default_rubric.cpp feedback_zip.cpp grade.cpp grading.cpp
          lists.cpp output_folder.cpp regrade.cpp staging.cpp summary.cpp upload.cpp
  USES kata_command_line kata_compile kata_confinement kata_outputs nqueens::reference
  TESTS grading_test.cpp)
