#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "dojo/workshop/sources.hpp"
#include "dojo/workshop/toolchain.hpp"
#include "dojo/workshop/verdict.hpp"

namespace dojo {

// Builds test programs from one folder, and redoes only what a change of content has outdated.
class Builder {
 public:
  Builder(Toolchain toolchain, std::filesystem::path folder, std::filesystem::path output);

  struct Program {
    std::filesystem::path path{};
    std::optional<Verdict> error{};
  };

  // Sources are absolute, or relative to the folder.
  Program build(const std::string& name, const Paths& sources) const;

 private:
  std::filesystem::path object_for(const std::filesystem::path& source) const;
  std::string stamp_for(const std::filesystem::path& object) const;
  std::string compile(const std::filesystem::path& source) const;
  std::string link(const std::filesystem::path& program, const Paths& sources) const;

  Toolchain toolchain_;
  std::filesystem::path folder_;
  std::filesystem::path output_;
};

}  // namespace dojo
