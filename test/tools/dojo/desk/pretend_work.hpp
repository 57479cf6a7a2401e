#pragma once

#include "dojo/desk/desk.hpp"
#include "helpers/project.hpp"
#include "support/text.hpp"

namespace dojo {

// Work that needs no compiler. Each line of its test file is a test, which passes if the source
// holds that line too. "typo" does not compile, and "else" is a finding under any rule.
class PretendWork : public Work {
 public:
  PretendWork(const Workspace& workspace, Code start, const bool* is_flaking)
      : Work{workspace, {.name = "session", .takes_constraints = true}},
        start_{std::move(start)},
        is_flaking_{is_flaking} {}

  Code start_files() const override { return start_; }
  std::string briefing() const override { return ""; }

  std::optional<Opening> opening(const Bench& /*bench*/, const Origin& /*origin*/) const override {
    return Opening{start_};
  }

  Judgement judge(const Bench& /*bench*/, const Code& code, const Words& rules) const override {
    const auto& source = code.at("src/a.cpp");
    if (support::contains(source, "typo")) {
      return {{Result::compile_error}};
    }
    Judgement judgement{{Result::no_tests_ran}};
    for (const auto test : support::lines_of(code.at("tests/a.cpp"))) {
      if (test.starts_with('#')) {
        continue;
      }
      const std::string name{test.substr(0, test.find(')'))};
      judgement.tests["Suite." + support::replaced(name, "TEST(Suite, ", "")] =
          support::contains(source, test) && !*is_flaking_;
    }
    if (std::ranges::count(judgement.tests, false, &Tests::value_type::second) > 0) {
      judgement.verdict.result = Result::failing_test;
    } else if (!judgement.tests.empty()) {
      const bool has_findings = !rules.empty() && support::contains(source, "else");
      judgement.verdict.result = has_findings ? Result::rule_findings : Result::done;
    }
    return judgement;
  }

 private:
  Code start_;
  const bool* is_flaking_;
};

class ADesk : public testing::Test {
 protected:
  static Code code(const std::string& source, const std::string& tests) {
    return {{"src/a.cpp", source}, {"tests/a.cpp", tests}};
  }

  void begin(Code start, const Constraints& constraints = {}) {
    start_ = std::move(start);
    sit_down_again();
    desk().begin({}, constraints);
  }

  void sit_down_again() {
    desk_ = std::make_unique<Desk>(std::make_unique<PretendWork>(workspace_, start_, &is_flaking_),
                                   Bench::trusting(), [this] { return now_; });
  }

  Desk& desk() { return *desk_; }
  void wait(Seconds time) { now_ += time; }
  void set_flaking(bool is_flaking) { is_flaking_ = is_flaking; }
  void type(const Code& code) { write_code(code, desk().work().folder()); }

  Verdict save(const std::string& source, const std::string& tests) {
    type(code(source, tests));
    return desk().check();
  }

  Words phases() {
    Words names;
    std::ranges::transform(desk().sight().lights, std::back_inserter(names), &Light::phase);
    return names;
  }

 private:
  support::TemporaryFolder home_;
  Workspace workspace_{home_.path()};
  Code start_;
  bool is_flaking_ = false;
  std::chrono::steady_clock::time_point now_;
  std::unique_ptr<Desk> desk_;
};

}  // namespace dojo
