#include "dojo/workspace/watching.hpp"

namespace dojo {

void watch_folder(const std::filesystem::path& folder, const Console& console,
                  const Saves::Judge& judge,
                  const std::function<void(const std::string& verdict)>& show,
                  const std::function<bool(const std::string& key)>& on_key) {
  Saves saves{folder};
  std::string trouble;
  for (std::string key; key != "q" && on_key(key); key = console.next_key()) {
    const auto verdict = saves.next_verdict([&](const Code& code) {
      if (trouble.empty()) {
        console.mention("Checking...");
      }
      return judge(code);
    });
    if (verdict) {
      show(describe(*verdict));
    } else if (saves.trouble() != trouble && !saves.trouble().empty()) {
      show(saves.trouble());
    }
    trouble = saves.trouble();
  }
}

void watch_folder(const std::filesystem::path& folder, const Saves::Judge& judge,
                  const std::function<std::string(const Verdict&)>& advice) {
  const Console console;
  Verdict last{Result::no_tests_ran};
  watch_folder(
      folder, console, [&](const Code& code) { return last = judge(code); },
      [&](const std::string& verdict) {
        console.show(fmt::format("{}\n{}{} stops watching.\n", verdict, advice(last),
                                 console.has_keys() ? "q" : "Ctrl-C"));
      },
      [](const std::string&) { return true; });
}

}  // namespace dojo
