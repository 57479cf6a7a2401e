#pragma once

#include <mutex>

#include "dojo/bench/code.hpp"

namespace dojo {

// The fastest linker that the compiler can use.
class Linker {
 public:
  Linker(const fs::path& compiler, bool is_clang, const Words& library_flags);

  // Links the objects with GoogleTest into ./tests. The flags are spelt as for the compiler.
  Words command(const Words& objects, const Words& flags);

 private:
  Words start_;
  bool is_lld_ = false;
  std::mutex asking_;
  std::map<Words, Words> patterns_;
};

}  // namespace dojo
