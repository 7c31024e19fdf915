// Child processes that cannot outlive us. Each leads its own process group, and the whole group
// is killed when its Process is destroyed. No shell is ever involved.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "files/files.hpp"
#include "system/descriptor.hpp"

namespace kata {

struct ProcessSpec {
  std::vector<std::string> arguments;    // The first is the program, looked up along PATH.
  fs::path directory;                    // Empty: ours.
  std::vector<std::string> environment;  // NAME=VALUE, added to ours or replacing it.
  bool inherits_environment = true;
  std::uint64_t address_space_limit =
      0;                      // In bytes; 0 for none. Sanitizers cannot start under one.
  int cpu_seconds_limit = 0;  // For each process of the group; 0 for none.
  // Our own programs get SIGTERM and time to clean up before SIGKILL.
  bool ends_gracefully = false;
  bool shares_standard_error = false;  // For run_to_end: its progress messages reach the user.
  bool shares_terminal = false;        // It stays in our group, where the keyboard reaches it.
};

// A compiler's or binutils' command. The environment is bare, so that CPATH, a language setting
// or the like cannot change a verdict, and temporary files go to `folder`, where it runs.
ProcessSpec tool_process(std::vector<std::string> arguments, const fs::path& folder);

struct Exit {
  int status = 0;  // Meaningful when `signal` is 0.
  int signal = 0;
  bool succeeded() const { return status == 0 && signal == 0; }
  bool was_killed() const;  // By the signal that cannot be caught.
  std::string name_of_signal() const;
};

class Process {
 public:
  // descriptors[i] becomes the child's descriptor i; -1 stands for /dev/null.
  // Throws if the program cannot be started.
  Process(const ProcessSpec& spec, const std::vector<int>& descriptors);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  int id() const { return id_; }

  // As the kernel would at a limit of processor time.
  void say_time_is_up() const;

  // Has it ended? Does not wait.
  std::optional<Exit> exit() const;

 private:
  int id_ = -1;
  bool ends_gracefully_ = false;
};

struct Finished {
  Exit exit;
  std::string out;
  std::string err;
  bool timed_out = false;
  bool succeeded() const { return exit.succeeded() && !timed_out; }
};

// Runs a program to its end with no input, and keeps the first 16 MB of each stream.
Finished run_to_end(const ProcessSpec& spec, Seconds wall_limit);

// Runs another program in the place of this one, with the same arguments. Returns only if it
// cannot.
void become(const fs::path& program, char** argv);

}  // namespace kata
