#pragma once

#include "dojo/bench/code.hpp"
#include "dojo/render/site.hpp"

// The Markdown files in katas/lessons.
namespace dojo {

Html from_markdown(const std::string& text);

Words lesson_names();
std::string lesson_named(const std::string& name);
std::string title_of_lesson(const std::string& name);

inline constexpr const char* lessons_address = "lessons/index.html";

void write_lessons(const Site& site);

}  // namespace dojo
