#pragma once

#include <CLI/CLI.hpp>

#include <memory>

#include "dojo/command/history.hpp"

// A header for main.cpp alone, because each file that includes CLI11 takes seconds to compile.
namespace commands::history {

inline void add_to(CLI::App& app, support::Exit& exit) {
  const auto request = std::make_shared<Request>();
  auto& history = *app.add_subcommand("history", "Read, resume and prove the test-driven history");
  history.footer(R"(Examples:
  dojo history show 4
  dojo history show lone cell dies
  dojo history start 4
  dojo history export build/book
  dojo history verify --all)");
  history.require_subcommand(0, 1);
  history.callback([request, &history, &exit] {
    if (history.get_subcommands().empty()) {
      exit = list(*request);
    }
  });

  constexpr const char* kata_help = "The series: life (the default), or a route's name";
  auto* const kata = history.add_option("--kata", request->kata, kata_help);
  const auto add = [&](const char* name, const char* help, support::Exit (*act)(const Request&)) {
    auto* const command = history.add_subcommand(name, help);
    command->add_option("--kata", request->kata, kata_help);
    return command->callback([request, act, &exit] { exit = act(*request); });
  };

  constexpr const char* step_help = "A step's number, or words of its subject";
  add("list", "List the chapters and their steps", list);
  auto* const showing = add("show", "Show a step; in a terminal, page on from it", show);
  showing->add_option("STEP", request->step, step_help);
  showing->add_flag("--no-pager", request->no_pager, "Print the one step, even in a terminal");
  add("start", "Copy a step into the workspace, to carry on from it", start)
      ->add_option("STEP", request->step, step_help)
      ->required();
  add("check", "Test your copy of a step; once it passes, see what we did next", check)
      ->add_option("STEP", request->step, step_help)
      ->required();
  add("export", "Write the history as a book of web pages", export_site)
      ->add_option("DIR", request->folder, "A new or empty folder, or an earlier export")
      ->required();
  auto* const verifying = add("verify", "Replay every step, and hold it to its claims", verify);
  verifying->add_flag("--all", request->every_series, "Every series")
      ->excludes("--kata")
      ->excludes(kata);
}

}  // namespace commands::history
