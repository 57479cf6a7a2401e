#pragma once

#include "dojo/desk/desk.hpp"
#include "dojo/sandbox/sandbox.hpp"

// Each command, and its options as they were parsed. One with no Exit is done unless it throws.
namespace dojo::commands {

using support::Exit;
using Folder = std::optional<fs::path>;

struct NoOptions {};

// For the commands about one piece of work.
struct WorkOptions {
  std::string name{};  // If it is empty, the next unsolved exercise.
  std::string format = "text";
  bool survivors = false;
  bool steps = false;
  std::optional<std::string> from{};
  bool undo = false;
  std::string file{};
};

struct LessonOptions {
  std::string name{};
  Folder site{};
};

struct SessionOptions {
  Constraints constraints{};
  Folder from{};
};

struct ReviewOptions {
  Words subjects{};
  std::string format = "text";
  Folder site{};
  std::optional<std::string> step{};
  std::optional<std::string> restore{};
  bool no_pager = false;
};

// For `history` and the commands under it.
struct HistoryOptions {
  std::string kata = "life";
  Words step{};  // Its number, or words of its subject.
  bool no_pager = false;
  bool ours = false;
  bool all = false;
  fs::path site{};
};

struct CompareOptions {
  Words pair{};
  std::vector<fs::path> with{};
  Words only{};
  std::string format = "text";
  Folder site{};
  bool verify_changes = false;
};

struct ChangeOptions {
  std::string name{};
  Folder design{};
};

struct HostOptions {
  std::string listen = "127.0.0.1";
  int port = 8023;
  std::string format = "text";
  std::string certificate{};
  std::string key{};
  bool is_new = false;
};

void teach(const NoOptions& options);
void list(const WorkOptions& options);
void start(const WorkOptions& options);
void watch(const WorkOptions& options);
Exit check(const WorkOptions& options);
void reset(const WorkOptions& options);
void session(const SessionOptions& options);
Exit change(const ChangeOptions& options);

void hint(const WorkOptions& options);
void solution(const WorkOptions& options);
void lesson(const LessonOptions& options);

void list_history(const HistoryOptions& options);
void show_step(const HistoryOptions& options);
void start_step(const HistoryOptions& options);
Exit check_step(const HistoryOptions& options);
void watch_step(const HistoryOptions& options);
Exit next_step(const HistoryOptions& options);
void export_history(const HistoryOptions& options);
Exit verify_history(const HistoryOptions& options);

void review(const ReviewOptions& options);
Exit mutate(const WorkOptions& options);
Exit compare(const CompareOptions& options);
Exit host(const HostOptions& options);
void import_download(const WorkOptions& options);
Exit doctor(const NoOptions& options);
Exit verify_exercises(const WorkOptions& options);

using sandbox::bench_for;

Desk desk_for(std::unique_ptr<Work> work);

// In the user's workspace. Without a name, it is the next unsolved exercise.
Desk desk_named(const std::string& name);

}  // namespace dojo::commands
