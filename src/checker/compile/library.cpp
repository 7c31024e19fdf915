#include "compile/library.hpp"

#include "compile/compile_error.hpp"
#include "compile/retry.hpp"
#include "intake/declarations.hpp"
#include "intake/refusal.hpp"
#include "intake/unit.hpp"
#include "system/confiner.hpp"
#include "system/locations.hpp"
#include "system/machine.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// clang maps half a gigabyte of its own libraries before it starts.
constexpr std::uint64_t kGccAddressSpace = std::uint64_t{700} << 20;
constexpr std::uint64_t kClangAddressSpace = std::uint64_t{1200} << 20;
constexpr int kToolCpuSeconds = 30;
constexpr Seconds kToolWallLimit{300};

// Course work in C was mostly written for compilers that only warned of these.
constexpr const char* kFlagsOfC =
    "-x c -std=gnu17 -Wno-implicit-function-declaration -Wno-implicit-int "
    "-Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-return-type";

std::vector<std::string> command_for(const Workbench& bench, const Source& source, const Form& form,
                                     Dialect dialect) {
  const Kit& kit = bench.kit;
  std::vector<std::string> command{kit.compiler.program};
  command.insert(command.end(), kit.flags.begin(), kit.flags.end());
  if (dialect == Dialect::c) {
    std::erase_if(command, [](const std::string& flag) { return flag.starts_with("-std="); });
    for (const std::string& flag : split(kFlagsOfC, ' ')) command.push_back(flag);
  } else {
    command.insert(command.end(), {"-x", "c++", "-include", kit.folder / header_of(dialect)});
  }
  command.insert(command.end(), {"-idirafter", kit.headers_of_other_systems(), "-pipe", "-shared",
                                 "-fdiagnostics-color=never", "-o", bench.library(), "unit.cpp"});
  for (const SourceFile& file : source.files) {
    if (file.is_compiled_apart) command.push_back(file.copy_name);
  }
  if (form.prints()) {
    command.emplace_back(  // See __wrap_ in src/checker/harness/console.cpp.
        "-Wl,--wrap=exit,--wrap=system,--wrap=sleep,--wrap=usleep,--wrap=nanosleep,--wrap=freopen,"
        "--wrap=fclose,--wrap=_ZNSt8ios_base15sync_with_stdioEb");
  }
  // The loader brings libstdc++ and the sanitizers; reading them is most of a linker's time.
  command.insert(command.end(), {"-nodefaultlibs", "-lm", "-lc", "-lgcc"});
  if (dialect == Dialect::judge_site || dialect == Dialect::prelude ||
      dialect == Dialect::class_body)
    command.push_back("-I" + kit.stand_ins().string());
  // Not lld, which takes longer to start than the default linker takes for so small a job.
  if (find_program("ld.mold") && !kit.compiler.is_clang && kit.compiler.major_version() >= 12) {
    command.insert(command.end(), {"-fuse-ld=mold", "-Wl,--no-fork,--no-threads"});
  }
  if (kit.is_hosted) {
    command.emplace_back("-Wl,--emit-relocs");  // For references_in_library().
    command.emplace_back(                       // See __wrap_ in src/checker/harness.
        "-Wl,--wrap=raise,--wrap=kill,--wrap=memchr,--wrap=strchr,"
        "--wrap=_ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4findEcm");
  }
  return command;
}

// The machine may be behind any failure that points at no code. That is the file's only if nothing
// is found wanting, a control compiles, and the file then fails again.
std::optional<CompileError> compile(const Workbench& bench, const Source& source,
                                    const EntryPoint& entry, const Form& form, Dialect dialect) {
  fs::create_directories(bench.folder);
  const MachineWatch machine(bench.folder);
  Finished run = compile_in(dialect, bench, source, entry, form);
  if (run.succeeded()) return std::nullopt;
  if (points_at_code(run.err)) return explain_compile_error(source, entry, run.err);
  machine.require_no_trouble();
  build_control(bench);
  run = compile_in(dialect, bench, source, entry, form);
  if (run.succeeded()) return std::nullopt;
  machine.require_no_trouble();
  return explain_breakdown(source, entry, run.err);
}

[[noreturn]] void fail(const Refusal& refusal) {
  throw DoesNotCompile(
      {.id = "compiles", .status = Status::failed, .message = refusal.what(), .line = refusal.line},
      "", dynamic_cast<const NoEntryPoint*>(&refusal) != nullptr);
}

}  // namespace

Finished Workbench::run_tool(std::vector<std::string> arguments) const {
  ProcessSpec spec = tool_process(std::move(arguments), folder);
  spec.address_space_limit = kit.compiler.is_clang ? kClangAddressSpace : kGccAddressSpace;
  spec.cpu_seconds_limit = kToolCpuSeconds;
  Finished run = run_to_end(confined(spec, confiner, {Access::Role::compile, {kit.folder}, folder}),
                            kToolWallLimit);
  if (run.timed_out) throw std::runtime_error(spec.arguments[0] + " stalled");
  if (!confiner.empty() && run.exit.status == kConfinerFailed) throw std::runtime_error(run.err);
  return run;
}

Finished compile_in(Dialect dialect, const Workbench& bench, const Source& source,
                    const EntryPoint& entry, const Form& form) {
  for (const SourceFile& file : source.files)
    write_file(bench.folder / file.copy_name, file.text + "\n\n");
  write_file(bench.folder / "unit.cpp", unit_text(source, entry, form, dialect));
  return bench.run_tool(command_for(bench, source, form, dialect));
}

Source read_submission(const fs::path& file, const fs::path& header_root,
                       const fs::path& stand_in) {
  try {
    Source source = read_source(file, header_root, stand_in);
    outline_of(source);  // Refuses what is nested too deeply, before anything is built.
    return source;
  } catch (const Refusal& refusal) {
    fail(refusal);
  }
}

Workbench build_control(const Workbench& bench) {
  Workbench control{bench.kit, bench.folder / "control", bench.confiner};
  write_file(control.folder / "unit.cpp", R"(
      extern "C" void nqueens_kata_call(int, const nqueens_kata_harness::Values& in,
                                        nqueens_kata_harness::Values& out) {
        const std::multiset<long long> sorted(in.numbers.begin(), in.numbers.end());
        out.numbers.assign(sorted.begin(), sorted.end());
      })");
  const Finished run = control.run_tool(command_for(control, {}, {}, Dialect::prelude));
  if (run.succeeded()) return control;
  throw std::runtime_error("the compiler fails even on a file that is known to be right: " +
                           shortened(run.err, 600));
}

Dialect build_library(const Workbench& bench, const Source& source, const EntryPoint& entry,
                      const Form& form) try {
  std::optional<CompileError> best;
  std::string output_on_cpp;           // Of the furthest try that took the file for ordinary C++.
  std::optional<LibraryText> library;  // Megabytes, so read once, and only after an error.
  for (const Dialect dialect : dialects_for(source, form)) {
    if (!output_on_cpp.empty()) {
      if (!library) library = bench.kit.library_text();
      if (!may_mend(dialect, output_on_cpp, source, *library)) continue;
    }
    std::optional<CompileError> error = compile(bench, source, entry, form, dialect);
    if (!error) return dialect;
    if (dialect == Dialect::c) error->is_final = false;  // Many a .c file is C++.
    // The dialect in which the compiler got furthest is the one that the file was written for.
    if (!best || error->progress > best->progress) {
      if (dialect != Dialect::c && dialect != Dialect::class_body) output_on_cpp = error->output;
      best = std::move(error);
    }
    if (best->is_final) break;
  }
  throw DoesNotCompile(best->failure, best->raw, best->lacks_entry_point);
} catch (const Refusal& refusal) {
  fail(refusal);
}

}  // namespace kata
