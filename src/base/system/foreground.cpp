#include "system/foreground.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "system/interrupt.hpp"
#include "system/process.hpp"

namespace kata {
namespace {

// A handler rather than SIG_IGN, which the program would inherit.
class SignalMuted {
 public:
  explicit SignalMuted(int signal) : signal_(signal) {
    struct sigaction muted {};
    muted.sa_handler = [](int) {};
    muted.sa_flags = SA_RESTART;
    sigaction(signal_, &muted, &before_);
  }
  SignalMuted(const SignalMuted&) = delete;
  SignalMuted& operator=(const SignalMuted&) = delete;
  ~SignalMuted() { sigaction(signal_, &before_, nullptr); }

 private:
  int signal_;
  struct sigaction before_ {};
};

}  // namespace

bool run_in_foreground(std::vector<std::string> arguments) {
  const SignalMuted interrupt(SIGINT);
  const SignalMuted quit(SIGQUIT);
  const Process program(
      {.arguments = std::move(arguments), .ends_gracefully = true, .shares_terminal = true},
      {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO});
  siginfo_t end{};
  // Only a request to end interrupts the wait; pass it on.
  while (waitid(P_PID, program.id(), &end, WEXITED | WNOWAIT) < 0 && errno == EINTR) {
    kill(program.id(), SIGTERM);
  }
  throw_if_interrupted();
  return end.si_code == CLD_EXITED && end.si_status == 0;
}

}  // namespace kata
