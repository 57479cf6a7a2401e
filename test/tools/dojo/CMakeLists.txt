add_subdirectory(workshop)
add_subdirectory(session)
add_subdirectory(history)
add_subdirectory(compare)
