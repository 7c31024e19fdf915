// A learner's file as an ordinary program, for gdb and for timing. It goes through the same intake
// as a check, so whatever `kata check` takes works here, with the learner's own line numbers.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "katas/kata.hpp"
#include "kit/kit.hpp"
#include "report/report.hpp"

namespace kata {

// The file cannot be built; `failure` says why, as a check would.
struct DoesNotCompile : std::runtime_error {
  explicit DoesNotCompile(CheckResult why, std::string raw = {}, bool lacks_entry_point = false)
      : runtime_error(why.message),
        failure(std::move(why)),
        raw(std::move(raw)),
        lacks_entry_point(lacks_entry_point) {}
  CheckResult failure;
  std::string raw;         // The compiler's own words.
  bool lacks_entry_point;  // In the form that was tried; it may have another.
};

struct Program {
  std::filesystem::path executable;
  // The file's text as clean UTF-8, line for line. Debug information names this copy.
  std::filesystem::path source;
  // The learner's code is in this shared library, which the executable loads when it starts.
  std::filesystem::path library;
  const EntryPoint* entry = nullptr;
  Form form;
};

// Builds into `folder`. The program makes the calls that its arguments name (see arguments_for)
// and prints a line for each to descriptor 3, if that is open: "BOARDS_OR_COUNT CPU_SECONDS".
// It calls the C function kata_last_call() just before the last, as a place for a breakpoint.
// `form` is the one that a check of the file found.
Program build_program(const Kata& kata, const std::filesystem::path& file, Purpose purpose,
                      const std::filesystem::path& folder, const Form& form = {});

std::vector<std::string> arguments_for(const Reproduction& calls, const Program& program);

}  // namespace kata
