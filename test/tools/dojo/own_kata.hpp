#pragma once

#include "dojo/learner.hpp"

// Someone with a kata of their own, outside their workspace.
class AnOwnKata : public ALearner {
 protected:
  std::filesystem::path kata() const { return workspace().parent_path() / "my kata"; }

  static std::string tests(const std::string& text) { return "#include <gtest/gtest.h>\n" + text; }

  support::Outcome checked(const dojo::Code& files) const {
    dojo::write_code(files, kata());
    return dojo({"check", kata()});
  }

  std::string said_of(const dojo::Code& files) const { return checked(files).output; }
};
