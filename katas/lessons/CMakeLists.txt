file(GLOB examples CONFIGURE_DEPENDS examples/*.cpp)
life_test(lesson_tests PREFIX Lesson. SOURCES ${examples})
