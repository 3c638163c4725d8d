"""From a finished run to a fix that is proved on other rows than those that chose it."""
