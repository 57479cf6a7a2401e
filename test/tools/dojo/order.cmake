# Each of these has the checker read every design. One after another, they share its answers.
set_tests_properties(
  EveryDesign.ShowsCodeForEveryConcern
  SideBySide.FitsAnyScreenAndLosesNoCode
  TheManualsTables.HoldTheDesignsFigures
  PROPERTIES RESOURCE_LOCK every_design)
