#pragma once

#include "dojo/workshop/course.hpp"

namespace dojo {

// Gives a verdict on every save, and moves on when asked, until the learner quits.
void watch(const Course& course, Exercise exercise);

// Watches the next unsolved exercise. With no terminal, it gives one verdict.
void teach(const Course& course);

}  // namespace dojo
