#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "dojo/bench/code.hpp"
#include "dojo/bench/verdict.hpp"

namespace dojo {

// Notices saves by reading the files again, which works whatever the editor or the mount.
class Saves {
 public:
  using Judge = std::function<Verdict(const Code&)>;

  explicit Saves(std::filesystem::path folder) : folder_{std::move(folder)} {}

  // Judges at first, and then once for each change, when the files have stopped changing. Gives
  // nothing if there is no change, or if there was another meanwhile. If the machine fails, that
  // is kept as the trouble, and the same code is tried again a little later.
  std::optional<Verdict> next_verdict(const Judge& judge);

  // What to tell the learner, or nothing if all is well.
  const std::string& trouble() const { return trouble_; }

  // The code of the last verdict, and whether the folder still holds it.
  const Code& judged() const { return judged_; }
  bool is_up_to_date() const;

  // For a change of our own making, which is no save.
  void expect(Code code) { judged_ = std::move(code); }

 private:
  std::optional<Verdict> judge_if_changed(const Judge& judge);

  std::filesystem::path folder_;
  Code judged_;
  bool is_due_ = true;
  std::string trouble_;
  std::chrono::steady_clock::time_point next_try_;
};

}  // namespace dojo
