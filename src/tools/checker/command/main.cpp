#include <algorithm>
#include <iostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "checker/check.hpp"
#include "support/command_line.hpp"

namespace {

struct Options {
  calisthenics::Request request;
  std::vector<std::string> rules;
  std::string format = "text";
  std::string explain;
  std::string config;
  bool no_config = false;
  bool outline = false;
  bool sites = false;
  bool notes = false;
};

calisthenics::Settings settings_for(const Options& options) {
  calisthenics::Settings settings;
  if (!options.no_config) {
    settings = options.config.empty() ? calisthenics::settings_near(options.request.paths.front())
                                      : calisthenics::read_settings(options.config);
  }
  if (!options.rules.empty()) {
    settings.rules = calisthenics::rules_named(options.rules);
  }
  settings.wants_outline = options.outline;
  settings.wants_sites = options.sites;
  settings.wants_notes = options.notes;
  return settings;
}

std::string formatted(const calisthenics::Report& report, const std::string& format) {
  if (format == "text") {
    return calisthenics::as_text(report);
  }
  return format == "json" ? calisthenics::as_json(report) : calisthenics::as_sarif(report);
}

support::Exit check(const Options& options) {
  if (options.request.paths.empty()) {
    throw support::Error{"name a file or a folder to check; --help shows how"};
  }
  if (options.outline && options.format != "json") {
    throw support::Error{"--outline needs --format json"};
  }
  const auto report = calisthenics::check(options.request, settings_for(options));
  std::cerr << calisthenics::complaints_in(report);
  std::cout << formatted(report, options.format);
  if (!report.failures.empty()) {
    return support::Exit::bad_input;
  }
  return report.findings.empty() ? support::Exit::done : support::Exit::not_yet;
}

void define(CLI::App& app, Options& options, support::Exit& exit) {
  app.description("Checks C++ against the nine rules of object calisthenics.");
  app.footer(calisthenics::list_of_rules() + R"(
Examples:
  calisthenics src/life
  calisthenics src --rules nine,no-loops -p build
  calisthenics . --notes --exclude test --exclude '*_generated.hpp'
  calisthenics . --since HEAD
  calisthenics game.cpp --format json -- -std=c++23 -Iinclude
  calisthenics --explain one-dot)");
  auto* paths = app.add_option("PATH", options.request.paths, "Files or folders to check");
  app.add_option("--rules", options.rules, "Check these rules, in place of the nine")
      ->type_name("ID,ID")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.add_option("--exclude", options.request.excluded, "Leave out the files or folders that match")
      ->type_name("GLOB")
      ->allow_extra_args(false);
  app.add_option_function<std::string>(
         "--since", [&options](const std::string& revision) { options.request.since = revision; },
         "Report only on the lines that differ from this git revision")
      ->type_name("REVISION");
  app.add_option("--format", options.format, "What to print")
      ->check(CLI::IsMember({"text", "json", "sarif"}));
  app.add_flag("--notes", options.notes, "Also point out tricks that only seem to keep a rule");
  auto* outline = app.add_flag("--outline", options.outline,
                               "Add the sizes of files and functions to the JSON");
  // Hidden, since it is only for `dojo mutate`.
  app.add_flag("--sites", options.sites)->needs(outline)->group("");
  app.add_option("-p", options.request.database, "Take flags from its compile_commands.json")
      ->type_name("BUILD-DIR");
  auto* config =
      app.add_option("--config", options.config, "Use this, not the nearest .calisthenics.toml")
          ->type_name("FILE");
  app.add_flag("--no-config", options.no_config, "Use no settings file")->excludes(config);
  app.add_option("--explain", options.explain, "Give a rule's reason, with an example")
      ->type_name("ID")
      ->excludes(paths);
  app.callback([&] {
    if (app.count("--explain") > 0) {
      std::cout << calisthenics::explanation_of(calisthenics::rules_named({options.explain}));
    } else {
      exit = check(options);
    }
  });
}

}  // namespace

int main(int argc, char** argv) {
  const std::span words{argv, static_cast<std::size_t>(argc)};
  // What follows `--` is kept from CLI11, which would take it for more paths.
  const auto dashes = std::ranges::find(words, std::string_view{"--"});
  Options options;
  options.request.flags.assign(dashes == words.end() ? dashes : dashes + 1, words.end());
  return support::run_command(
      "calisthenics", static_cast<int>(dashes - words.begin()), argv,
      [&](CLI::App& app, support::Exit& exit) { define(app, options, exit); });
}
