# It is long and is listed last, so it would end alone.
set_tests_properties(TheManual.HasShellBlocksThatRunAsWritten PROPERTIES COST 10)
