// Watching other processes through Linux's /proc.
#pragma once

#include <cstdint>

namespace kata {

// Of all its threads. 0 once it is gone.
double cpu_seconds_of(int process);

struct Residence {
  std::int64_t bytes = 0;
  bool is_asleep = false;  // Waiting of its own accord, and not for a processor or the disk.
};

Residence residence_of(int process);

// For the judge's whole life. Its children get the same stack and, where the kernel allows it, the
// same addresses in every run; and whatever they leave behind, in any session, is ours to end.
class ChildKeeper {
 public:
  ChildKeeper();
  ChildKeeper(const ChildKeeper&) = delete;
  ChildKeeper& operator=(const ChildKeeper&) = delete;
  ~ChildKeeper();
};

}  // namespace kata
