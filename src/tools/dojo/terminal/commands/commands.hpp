#pragma once

#include "dojo/desk/constraints.hpp"
#include "dojo/desk/desk.hpp"
#include "dojo/sandbox/sandbox.hpp"

// Each command, and its options as they were parsed.
namespace commands {

using dojo::Words;
using support::Exit;
using Folder = std::optional<fs::path>;

struct NoOptions {};

// An empty name means the next unsolved exercise.
struct WorkOptions {
  std::string name{};
};

struct ListOptions {
  std::string format = "text";
};

struct CheckOptions {
  std::string name{};
  std::string format = "text";
  bool survivors = false;
};

struct MutateOptions {
  std::string name{};
  std::string format = "text";
};

struct SolutionOptions {
  std::string name{};
  std::string format = "text";
  bool steps = false;
  std::optional<std::string> from{};
};

struct ResetOptions {
  std::string name{};
  bool undo = false;
  std::string file{};
};

struct LessonOptions {
  std::string name{};
  Folder site{};
};

struct SessionOptions {
  dojo::Constraints constraints{};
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

struct StepOptions {
  std::string kata = "life";
  Words step{};  // Its number, or words of its subject.
};

struct ShowOptions : StepOptions {
  bool no_pager = false;
};

struct StartStepOptions : StepOptions {
  bool ours = false;
};

struct SeriesOptions {
  std::string kata = "life";
  bool all = false;
};

struct ExportOptions : SeriesOptions {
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

struct ImportOptions {
  std::string file{};
};

Exit teach(const NoOptions& options);
Exit list(const ListOptions& options);
Exit start(const WorkOptions& options);
Exit watch(const WorkOptions& options);
Exit check(const CheckOptions& options);
Exit reset(const ResetOptions& options);
Exit session(const SessionOptions& options);
Exit change(const ChangeOptions& options);

Exit hint(const WorkOptions& options);
Exit solution(const SolutionOptions& options);
Exit lesson(const LessonOptions& options);

Exit list_history(const SeriesOptions& options);
Exit show_step(const ShowOptions& options);
Exit start_step(const StartStepOptions& options);
Exit check_step(const StepOptions& options);
Exit watch_step(const StepOptions& options);
Exit next_step(const StepOptions& options);
Exit export_history(const ExportOptions& options);
Exit verify_history(const SeriesOptions& options);

Exit review(const ReviewOptions& options);
Exit mutate(const MutateOptions& options);
Exit compare(const CompareOptions& options);
Exit host(const HostOptions& options);
Exit import_download(const ImportOptions& options);
Exit doctor(const NoOptions& options);
Exit verify_exercises(const WorkOptions& options);

using sandbox::bench_for;

dojo::Desk desk_for(std::unique_ptr<dojo::Work> work);

// In the user's workspace. Without a name, it is the next unsolved exercise.
dojo::Desk desk_named(const std::string& name);

}  // namespace commands
