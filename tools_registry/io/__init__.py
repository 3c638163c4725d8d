"""Reading the text, JSON, YAML and CSV files that users give, however they were saved."""
