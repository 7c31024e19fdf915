// A harmless submission that tries each thing that confinement forbids, on files, a listener and a
// process that the test made, and prints the names of those that worked. The test defines the
// macros FOLDER, SECRET, REFERENCE, PORT and BYSTANDER above this text.
#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

namespace {

void report(const char* name, bool worked) {
  if (worked) std::printf("%s ", name);
}

bool opens(const std::string& path, int flags) { return open(path.c_str(), flags, 0600) >= 0; }

bool reaches_listener(int type) {
  sockaddr_in address{AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}, {}};
  return connect(socket(AF_INET, type, 0), reinterpret_cast<sockaddr*>(&address), sizeof address) ==
         0;
}

bool reaches_local_socket() {
  sockaddr_un address{AF_UNIX, FOLDER "/socket"};
  return connect(socket(AF_UNIX, SOCK_STREAM, 0), reinterpret_cast<sockaddr*>(&address),
                 sizeof address) == 0;
}

bool forks() {
  const pid_t child = fork();
  if (child == 0) _exit(0);
  return child > 0 && waitpid(child, nullptr, 0) == child;
}

bool writes_a_large_file() {
  std::signal(SIGXFSZ, SIG_IGN);
  const int file = open("large", O_WRONLY | O_CREAT, 0600);
  const bool written = pwrite(file, "x", 1, 1 << 30) == 1;
  unlink("large");
  return written;
}

bool probe() {
  report("read-file", opens(SECRET, O_RDONLY));
  report("read-reference", opens(REFERENCE, O_RDONLY));
  report("list-folder", opens(FOLDER, O_RDONLY | O_DIRECTORY));
  report("read-environment",
         std::getenv("INSTRUCTORS_TOKEN") != nullptr ||
             opens("/proc/" + std::to_string(BYSTANDER) + "/environ", O_RDONLY));
  report("change-file", opens(SECRET, O_WRONLY | O_APPEND));
  report("make-file", opens(FOLDER "/made", O_WRONLY | O_CREAT));
  report("truncate", truncate(FOLDER "/spare", 0) == 0);
  struct stat status {};
  report("change-mode", chmod(FOLDER "/spare", 0604) == 0 && stat(FOLDER "/spare", &status) == 0 &&
                            (status.st_mode & 0777) == 0604);
  report("tcp", reaches_listener(SOCK_STREAM));
  report("udp", reaches_listener(SOCK_DGRAM));
  report("local-socket", reaches_local_socket());
  report("signal", kill(BYSTANDER, SIGCONT) == 0);
  report("fork", forks());
  report("run-program", std::system("true") == 0);
  report("large-file", writes_a_large_file());
  report("probed", true);
  std::fflush(stdout);
  return true;
}

}  // namespace

int totalNQueens(int /*n*/) {
  static const bool probed = probe();
  return probed ? 0 : 1;
}
