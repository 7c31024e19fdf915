// The course at a glance, as `kata` and `kata watch` show it.
#pragma once

#include <string>

#include "course/course.hpp"
#include "terminal/terminal.hpp"

namespace kata {

// A line for each kata, with a pointer at `marked`.
std::string kata_table(const Course& course, const Kata* marked, const Terminal& terminal);

// "[######------------------] 2 of 8 passed", of the required katas.
std::string progress_bar(const Course& course, const Terminal& terminal);

// The task, its rule, and where the lesson and the file are.
std::string introduction(const Kata& kata);

// A line, or nothing if no pass was timed.
std::string times_of(const Course& course, const Kata& kata);

std::string todays_work(const Course& course, const Plan& plan, const Terminal& terminal);

}  // namespace kata
