#pragma once

#include <string>
#include <vector>

#include "support/error.hpp"

// The subcommands of `dojo history`.
namespace commands::history {

struct Request {
  std::string kata = "life";
  std::vector<std::string> step{};  // A number, or words of a subject.
  std::string folder{};
  bool every_series = false;
  bool no_pager = false;
};

support::Exit list(const Request& request);
support::Exit show(const Request& request);
support::Exit start(const Request& request);
support::Exit check(const Request& request);
support::Exit export_site(const Request& request);
support::Exit verify(const Request& request);

}  // namespace commands::history
