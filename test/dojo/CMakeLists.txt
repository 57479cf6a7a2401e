add_subdirectory(workshop)
