// Keeps Progress in .kata/progress.json. Trouble with that file never stops a learner from
// working: it is a warning on standard error, and the file is never overwritten unread.
#pragma once

#include <functional>

#include "course/progress.hpp"
#include "files/files.hpp"
#include "katas/workspace.hpp"
#include "system/descriptor.hpp"

namespace kata {

// Empty if there is none. A damaged file is set aside.
Progress load_progress(const Workspace& workspace);

// Reads, changes and writes as one step, so that two commands at once lose nothing. `change` runs
// exactly once, even where nothing can be saved.
void update_progress(const Workspace& workspace, const std::function<void(Progress&)>& change);

// It has a numbered folder for each interview's files.
inline fs::path interviews_folder(const Workspace& workspace) {
  return workspace.state_dir() / "interviews";
}

// Held while progress or a solution is replaced. Not recursive.
[[nodiscard]] Descriptor lock_workspace(const Workspace& workspace);

}  // namespace kata
