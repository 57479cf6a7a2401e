#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <span>
#include <sstream>
#include <string_view>

#include "checker/parsing/unit.hpp"
#include "checker/syntax/words.hpp"

namespace calisthenics {
namespace {

bool starts_as_one_of(const std::string& flag, std::initializer_list<std::string_view> options) {
  return std::ranges::any_of(options, [&](auto option) { return flag.starts_with(option); });
}

bool is_about_output(const std::string& flag) {
  return is_one_of(flag, {"-c", "-E", "-S", "--"}) ||
         starts_as_one_of(flag, {"-M", "-save-", "--save-", "--write-", "-fsave-", "-ftime-",
                                 "-fproc-stat", "-fdiagnostics-", "-fplugin"});
}

// Clang itself is asked, so that no list of g++'s flags need be kept.
bool clang_accepts(const std::string& flag) {
  static std::mutex mutex;
  static std::map<std::string, bool> answers;
  const std::scoped_lock lock{mutex};
  const auto [answer, is_new] = answers.try_emplace(flag);
  if (is_new) {
    answer->second = !Unit{"/dev/null", {flag, "-w"}}.first_error();
  }
  return answer->second;
}

bool is_usable(const std::string& flag) {
  const bool may_be_foreign = starts_as_one_of(flag, {"-f", "-g", "-m", "-O", "-specs", "-Wa,"});
  return !is_about_output(flag) && (!may_be_foreign || clang_accepts(flag));
}

// As in -Wp,-MD,FILE,-DNAME.
void add_preprocessor_flags(const std::string& list, Flags& kept) {
  std::istringstream parts{list};
  std::string rest;
  for (std::string part; std::getline(parts, part, ',');) {
    if (is_one_of(part, {"-MD", "-MMD", "-MF", "-MQ", "-MT"})) {
      std::getline(parts, part, ',');
    } else if (part != "-Wp" && !is_about_output(part)) {
      rest += "," + part;
    }
  }
  if (!rest.empty()) {
    kept.push_back("-Wp" + rest);
  }
}

// Only the clang that made a precompiled header can read it, so its source is read in its place.
// Answers with the number of flags that it has dealt with.
std::size_t add_forced_header(std::span<const std::string> flags, Flags& kept) {
  const std::size_t length = flags.front() == "-Xclang" ? 4 : 2;
  if (flags.size() < length || !is_one_of(flags[(length / 2) - 1], {"-include", "-include-pch"})) {
    return 0;
  }
  std::filesystem::path header = flags[length - 1];
  if (flags[(length / 2) - 1] == "-include-pch") {
    header.replace_extension();
    constexpr std::string_view option = "-working-directory=";
    const auto folder =
        std::ranges::find_if(kept, [&](auto& flag) { return flag.starts_with(option); });
    header = (folder == kept.end() ? "." : folder->substr(option.size())) / header;
    if (!is_regular_file(header)) {
      return length;
    }
  }
  // Told this way, clang does not look for a precompiled one beside it.
  if (std::ranges::count(kept, header.lexically_normal().string()) == 0) {
    kept.insert(kept.end(), {"-Xclang", "-include", "-Xclang", header.lexically_normal()});
  }
  return length;
}

}  // namespace

Flags fit_for_checking(const Flags& flags) {
  Flags kept;
  for (std::size_t index = 0; index < flags.size(); ++index) {
    const auto& flag = flags[index];
    if (is_one_of(flag, {"-o", "-MF", "-MJ", "-MQ", "-MT", "--serialize-diagnostics", "-dumpbase",
                         "-dumpbase-ext", "-dumpdir", "-framework", "-mllvm"})) {
      ++index;
    } else if (const auto length = add_forced_header(std::span{flags}.subspan(index), kept)) {
      index += length - 1;
    } else if (flag.starts_with("-X") && index + 1 < flags.size()) {
      kept.insert(kept.end(), {flag, flags[++index]});
    } else if (flag.starts_with("-Wp,")) {
      add_preprocessor_flags(flag, kept);
    } else if (is_usable(flag)) {
      kept.push_back(flag);
    }
  }
  return kept;
}

}  // namespace calisthenics
