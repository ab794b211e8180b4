// Runs a command, and writes its time from start to exit (ms) and its peak memory (KiB) to descriptor 3.
// Usage: peak COMMAND ARGUMENT...
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

int main(int argc, char **argv) {
  if (argc < 2) return 2;
  struct timespec from, to;
  clock_gettime(CLOCK_MONOTONIC, &from);
  pid_t child = fork();
  if (child == 0) close(3), execvp(argv[1], argv + 1), perror(argv[1]), _exit(127);
  int status;
  struct rusage usage;
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) return perror("peak"), 1;
  clock_gettime(CLOCK_MONOTONIC, &to);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  dprintf(3, "%.3f %ld", (to.tv_sec - from.tv_sec) * 1e3 + (to.tv_nsec - from.tv_nsec) / 1e6, usage.ru_maxrss);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
