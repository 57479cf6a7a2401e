add_subdirectory(workshop)
add_subdirectory(session)
