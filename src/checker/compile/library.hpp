// Compiles a submission into a shared library, the only thing that an edit makes us build.
#pragma once

#include <string>
#include <vector>

#include "compile/program.hpp"
#include "intake/dialects.hpp"
#include "kit/kit.hpp"

namespace kata {

// Where a submission is built and run.
struct Workbench {
  Kit kit;
  fs::path folder;
  std::vector<std::string> confiner;

  fs::path library() const { return folder / "solution.so"; }

  // Runs a compiler or one of binutils. They read untrusted input, so they are confined and capped.
  Finished run_tool(std::vector<std::string> arguments) const;
};

// Both throw DoesNotCompile for what is the file's fault.
Source read_submission(const fs::path& file, const fs::path& header_root = {},
                       const fs::path& stand_in = {});
Dialect build_library(const Workbench& bench, const Source& source, const EntryPoint& entry,
                      const Form& form);

// One run of the compiler, whatever comes of it.
Finished compile_in(Dialect dialect, const Workbench& bench, const Source& source,
                    const EntryPoint& entry, const Form& form);

// Builds a small file that is known to be right, in a folder of its own. Throws if even that fails.
Workbench build_control(const Workbench& bench);

}  // namespace kata
