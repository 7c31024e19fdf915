// Turns Ctrl-C (and SIGTERM, SIGHUP) into an exception, so that destructors remove processes and
// temporary files before the program dies of the signal, as its parent expects.
#pragma once

namespace kata {

// Not a std::exception, so that handlers for errors let it through.
struct Interrupted {};

// Also makes a write to a dead child, or past `ulimit -f`, an error instead of our death.
void catch_interrupts();

// Every loop that waits calls this. Blocking system calls fail with EINTR on an interrupt.
void throw_if_interrupted();

// Re-raises the signal that was caught, if there was one.
void die_if_interrupted();

}  // namespace kata
