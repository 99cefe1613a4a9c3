// Preloaded into the program, this kills it just before write number KILL_AT_WRITE.
#include <dlfcn.h>
#include <sys/types.h>

#include <cstdlib>

// Declared here because the system's headers would bring a second declaration of pwrite.
extern "C" int raise(int signal);

extern "C" ssize_t pwrite(int file, const void* bytes, size_t count, off_t offset) {
  constexpr int kill_signal = 9;
  static const auto real = reinterpret_cast<decltype(&pwrite)>(dlsym(RTLD_NEXT, "pwrite"));
  static const char* const fatal = std::getenv("KILL_AT_WRITE");
  static long writes = 0;
  if (fatal != nullptr && ++writes == std::strtol(fatal, nullptr, 10)) raise(kill_signal);
  return real(file, bytes, count, offset);
}

extern "C" ssize_t pwrite64(int file, const void* bytes, size_t count, off_t offset) {
  return pwrite(file, bytes, count, offset);
}
