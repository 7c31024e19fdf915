// kata doctor: tries each thing that the commands need of the machine, for real.
#include <fmt/format.h>

#include "confinement/confinement.hpp"
#include "files/errors.hpp"
#include "kit/kit.hpp"
#include "setup/commands.hpp"
#include "system/locations.hpp"
#include "system/machine.hpp"
#include "system/storage.hpp"
#include "terminal/console.hpp"
#include "terminal/terminal.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr Seconds kPatience(120);

struct Need {
  std::string name;
  std::string remedy;
  std::string (*examine)();  // Says what it found, or throws what is wrong.
  bool is_for_every_check = true;
};

// The program's output; throws with its first complaint if it fails.
std::string output_of(const ProcessSpec& spec, const std::string& failure) {
  const Finished run = run_to_end(spec, kPatience);
  if (run.succeeded()) return run.out;
  const std::string_view said = trim(run.err);
  throw std::runtime_error(failure + (said.empty() ? "" : ": ") +
                           shortened(said.substr(0, said.find('\n')), 200));
}

void compile(const std::string& code, const std::string& flags, const ScratchDir& scratch,
             const std::string& failure) {
  write_file(scratch.path() / "trial.cpp", code);
  std::vector<std::string> command = split("-std=gnu++20 trial.cpp -o trial " + flags, ' ');
  command.insert(command.begin(), Compiler::locate({}));
  output_of(tool_process(command, scratch.path()), failure);
}

void require_program(const std::string& name) {
  if (!find_program(name)) throw std::runtime_error(name + " is not on PATH");
}

std::string examine_compiler() {
  const Compiler compiler = Compiler::find();
  compile("#include <bit>\nint main() { return std::popcount(0u); }\n", "", ScratchDir(),
          compiler.name() + " cannot build C++20");
  return fmt::format("{} ({})", compiler.name(), compiler.program.string());
}

std::string examine_binutils() {
  for (const char* name : {"readelf", "addr2line"}) require_program(name);
  return "readelf and addr2line";
}

std::string examine_sanitizers() {
  const ScratchDir scratch;
  compile("int main() {}\n", KATA_SANITIZER_FLAGS, scratch, "a sanitized program does not build");
  // As in a check, without address randomisation where that is allowed.
  ProcessSpec trial = tool_process({"setarch", "-R", "./trial"}, scratch.path());
  trial.environment.emplace_back("ASAN_OPTIONS=detect_leaks=0");
  if (!find_program("setarch") || !run_to_end(trial, kPatience).succeeded()) {
    trial.arguments = {scratch.path() / "trial"};
    output_of(trial, "a sanitized program does not start");
  }
  return "AddressSanitizer and UndefinedBehaviorSanitizer start";
}

std::string examine_room() {
  if (const auto cause = shortage(fs::temp_directory_path(), kMegabytesOfACheck))
    throw std::runtime_error(*cause);
  return "no ulimit is in the way, and " + fs::temp_directory_path().string() + " has room";
}

std::string examine_cache() {
  if (const auto cause = lack_of_room(cache_dir(), kMegabytesOfAKit))
    throw std::runtime_error(*cause);
  return cache_dir();
}

std::string examine_gdb() {
  require_program("gdb");
  const std::string version =
      output_of({.arguments = {"gdb", "-nx", "-batch", "-ex", "python print(gdb.VERSION)"}},
                "gdb cannot run Python");
  return fmt::format("{}, with Python", trim(version));
}

std::string examine_confinement() {
  if (!fs::exists(helper_program("kata-confine"))) {
    throw std::runtime_error(
        "not tried, because the class tools are not built; `./kata grade --help` or the CMake "
        "preset `release` builds them");
  }
  return full_confinement(Compiler::locate({})).name;
}

std::vector<Need> needs() {
  return {
      {"resources", "TMPDIR names the folder in which solutions are built.", examine_room},
      {"compiler", "Install g++ 11 or later (sudo apt-get install g++), or name one in KATA_CXX.",
       examine_compiler},
      {"binutils", "Install them: sudo apt-get install binutils", examine_binutils},
      {"sanitizers",
       "Debian's g++ brings them; clang needs libclang-rt-dev, and Fedora libasan and libubsan. "
       "They cannot start under `ulimit -v`, nor from a TMPDIR that is mounted noexec.",
       examine_sanitizers},
      {"cache", "Set XDG_CACHE_HOME to a folder that you can write, with room in it.",
       examine_cache},
      {"gdb", "Only debug, and replay of your own code, need it: sudo apt-get install gdb",
       examine_gdb, false},
      {"confinement",
       "Only grade needs it. It takes Linux 5.13 or later, with seccomp, and with landlock among "
       "the modules in /sys/kernel/security/lsm (the boot parameter lsm= adds it).",
       examine_confinement, false}};
}

int run_doctor(const Arguments& /*arguments*/) {
  const Terminal terminal = Terminal::standard_output();
  const std::string margin(9, ' ');
  bool can_check = true;
  for (const Need& need : needs()) {
    try {
      const std::string found = printable(need.examine());
      show(fmt::format("{}  {}: {}\n", terminal.paint(Colour::green, "ok     "), need.name, found));
    } catch (const std::exception& error) {
      const Colour colour = need.is_for_every_check ? Colour::red : Colour::yellow;
      show(terminal.paint(colour, "missing  ") +
           paragraph(need.name + ": " + error.what(), margin).substr(margin.size()) +
           paragraph(need.remedy, margin));
      can_check = can_check && !need.is_for_every_check;
    }
  }
  show(can_check ? "\nSolutions can be checked here.\n"
                 : "\nSolutions cannot be checked here yet.\n");
  return can_check ? kPassed : kNotPassed;
}

}  // namespace

Command doctor_command() {
  return {.name = "doctor",
          .summary = "Say what this machine lacks, and how to get it",
          .examples = {"doctor"},
          .run = run_doctor};
}

}  // namespace kata
