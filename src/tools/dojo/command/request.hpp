#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "dojo/session/referee.hpp"
#include "support/error.hpp"

namespace commands {

// The command line as parsed. Each command reads the parts that it has options for.
struct Request {
  std::string name{};                // Empty means the next unsolved exercise, as a rule.
  std::vector<std::string> words{};  // A step's number or words, two designs, or what to review.
  std::string format = "text";
  std::string kata = "life";
  std::optional<std::string> step{};
  std::optional<std::string> restore{};
  std::optional<std::filesystem::path> folder{};
  std::vector<std::filesystem::path> with{};
  std::vector<std::string> only{};
  dojo::Constraints constraints{};
  std::string listen = "127.0.0.1";
  int port = 8023;
  bool all = false;
  bool no_pager = false;
  bool ours = false;
  bool steps = false;
  bool survivors = false;
  bool undo = false;
  bool verify_changes = false;
};

using support::Exit;

Exit teach(const Request& request);
Exit watch(const Request& request);
Exit list(const Request& request);
Exit start(const Request& request);
Exit check(const Request& request);
Exit hint(const Request& request);
Exit solution(const Request& request);
Exit reset(const Request& request);
Exit lesson(const Request& request);
Exit session(const Request& request);
Exit doctor(const Request& request);
Exit verify_exercises(const Request& request);

Exit list_history(const Request& request);
Exit show_step(const Request& request);
Exit start_step(const Request& request);
Exit check_step(const Request& request);
Exit watch_step(const Request& request);
Exit next_step(const Request& request);
Exit export_history(const Request& request);
Exit verify_history(const Request& request);

Exit review(const Request& request);
Exit compare(const Request& request);
Exit change(const Request& request);
Exit host(const Request& request);

}  // namespace commands
