// Whether another dialect could mend a compile error. Each try costs a run of the compiler, and the
// one with the whole library as much as all the others. When in doubt, it is tried.
#pragma once

#include <string>

#include "intake/dialects.hpp"
#include "kit/kit.hpp"

namespace kata {

// `output` is the compiler's on `source`, in some other dialect than `next`.
bool may_mend(Dialect next, const std::string& output, const Source& source,
              const LibraryText& library);

}  // namespace kata
