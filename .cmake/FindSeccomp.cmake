# Linux's filter of system calls, on the processors that the room's warden knows.
if(LINUX AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$")
  set(Seccomp_FOUND TRUE)
endif()
