// The types are right, and no test says so.
