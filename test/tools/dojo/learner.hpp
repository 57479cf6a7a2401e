#pragma once

#include <unistd.h>

#include "dojo/work/exercise/exercise.hpp"
#include "helpers/project.hpp"
#include "support/files.hpp"

// Someone at a keyboard, with a workspace of their own whose path has a space in it.
class ALearner : public testing::Test {
 protected:
  std::filesystem::path workspace() const { return home_ / "my work"; }

  support::Command dojo_command(std::vector<std::string> words) const {
    words.insert(words.begin(), "dojo");
    auto command = project::command(words);
    if (geteuid() == 0) {
      command.words.insert(command.words.begin(), {"setpriv", "--bounding-set=" + roots_losses_});
    }
    command.folder = home_.path();
    command.environment["DOJO_WORKSPACE"] = workspace();
    return command;
  }

  // Not for every test: root needs that right to reach a checkout in another user's home.
  void stop_root_from_reading_everything() { roots_losses_ += ",-dac_read_search"; }

  support::Outcome dojo(const std::vector<std::string>& words) const {
    return support::run(dojo_command(words));
  }

  void write(const std::string& file, const std::string& text) const {
    support::write_file(workspace() / file, text);
  }
  std::string read(const std::string& file) const { return support::read_file(workspace() / file); }

  void solve(const std::string& name) const {
    dojo({"start", name});
    dojo::write_code(dojo::files_in(dojo::exercise_named(name).folder / "solution"),
                     workspace() / name);
  }

  // Runs the dojo while a shell script plays the learner, and then presses Ctrl-C.
  // In the script, `await TEXT` waits until the dojo has printed that.
  support::Outcome watched(const std::vector<std::string>& words, const std::string& script) const {
    auto command = dojo_command(words);
    const auto frame = R"(
      log=$PWD/log
      : > "$log"
      "$@" >> "$log" & dojo=$!
      await() { until grep -qF -- "$1" "$log"; do kill -0 $dojo || exit 9; sleep 0.05; done; }
      )" + script + R"(
      kill -INT $dojo; wait $dojo; status=$?; cat "$log"; exit $status)";
    command.words.insert(command.words.begin(), {"sh", "-c", frame, "sh"});
    command.limits.time = std::chrono::minutes{3};
    return support::run(command);
  }

 private:
  support::TemporaryFolder home_;
  // Root would pass through the permissions that some of these tests take away.
  std::string roots_losses_ = "-dac_override";
};
