kata_add_module(
  SOURCES alike.cpp by_hand.cpp changes.cpp class_marks.cpp doubts.cpp lateness.cpp marks.cpp
          overrides.cpp rubric.cpp
  USES kata_rubric kata_submissions
  TESTS alike_test.cpp by_hand_test.cpp changes_test.cpp marks_test.cpp)
