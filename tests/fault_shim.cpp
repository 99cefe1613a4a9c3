// Preloaded into the program, this counts its writes and renames, and makes one go wrong:
// SIGNAL_AT=N raises SIGNAL, by default SIGKILL, just before number N; FULL_AT=N fails the writes from N on.
#include <dlfcn.h>
#include <sys/types.h>

#include <cerrno>
#include <cstdlib>

// Declared here because the system's headers would bring second declarations of the functions below.
extern "C" int raise(int signal);

namespace {

long setting(const char* name, long otherwise = 0) {
  const char* const text = std::getenv(name);
  return text == nullptr ? otherwise : std::strtol(text, nullptr, 10);
}

/// Returns whether the disk is full by now.
bool count_call() {
  constexpr int kill_signal = 9;
  static long calls = 0;
  if (++calls == setting("SIGNAL_AT")) raise(static_cast<int>(setting("SIGNAL", kill_signal)));
  return setting("FULL_AT") > 0 && calls >= setting("FULL_AT");
}

}  // namespace

extern "C" ssize_t pwrite(int file, const void* bytes, size_t count, off_t offset) {
  static const auto real = reinterpret_cast<decltype(&pwrite)>(dlsym(RTLD_NEXT, "pwrite"));
  if (!count_call()) return real(file, bytes, count, offset);
  errno = ENOSPC;
  return -1;
}

extern "C" ssize_t pwrite64(int file, const void* bytes, size_t count, off_t offset) {
  return pwrite(file, bytes, count, offset);
}

extern "C" int rename(const char* from, const char* to) {
  static const auto real = reinterpret_cast<decltype(&rename)>(dlsym(RTLD_NEXT, "rename"));
  count_call();
  return real(from, to);
}
