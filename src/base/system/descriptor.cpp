#include "system/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "system/interrupt.hpp"

namespace kata {

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  const Descriptor closing(std::exchange(number_, std::exchange(other.number_, -1)));
  return *this;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

void throw_errno(const std::string& what) {
  const int error = errno;
  throw_if_interrupted();
  throw std::system_error(error, std::generic_category(), what);
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot make a pipe");
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
}

std::pair<Descriptor, Descriptor> connected_sockets() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw_errno("cannot make a socket");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool append_available(int descriptor, std::string& bytes, std::size_t most) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(descriptor, buffer.data(), std::min(most, buffer.size()));
  if (count > 0) bytes.append(buffer.data(), count);
  return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

void send_without_waiting(int descriptor, std::string_view bytes) {
  send(descriptor, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

void never_wait_to_read(int descriptor) { fcntl(descriptor, F_SETFL, O_NONBLOCK); }

std::vector<bool> wait_for_input(const std::vector<int>& descriptors, Seconds patience) {
  std::vector<pollfd> streams;
  streams.reserve(descriptors.size());
  for (const int descriptor : descriptors) streams.push_back({descriptor, POLLIN});
  throw_if_interrupted();
  poll(streams.data(), streams.size(), static_cast<int>(std::max(0.0, patience.count()) * 1000));
  throw_if_interrupted();
  std::vector<bool> ready;
  ready.reserve(streams.size());
  for (const pollfd& stream : streams) ready.push_back(stream.revents != 0);
  return ready;
}

bool is_a_terminal(int descriptor) { return isatty(descriptor) != 0; }

bool is_a_file(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

std::optional<WindowSize> window_of(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return WindowSize{size.ws_col, size.ws_row};
}

}  // namespace kata
