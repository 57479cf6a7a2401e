#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "dojo/history/code.hpp"
#include "dojo/history/reports.hpp"

namespace dojo::history {

// The calisthenics program, with its answers remembered by its own content and the code's.
class Checker {
 public:
  explicit Checker(std::filesystem::path program);

  // Of the source alone. Nothing if the program could not judge it.
  std::optional<Findings> findings_in(const Code& code) const;

 private:
  std::string report_on(const Code& source) const;

  std::filesystem::path program_;
  std::filesystem::path cache_;
};

}  // namespace dojo::history
